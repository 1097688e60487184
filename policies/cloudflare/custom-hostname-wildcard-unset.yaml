family: filled-in
effect: refresh-drift
types: [cloudflare:index/customHostname:CustomHostname]
versions: ">=6"
path: ssl.wildcard
when: "!has(self.customKey) && !has(self.customCertBundles)"
value: false
always: true
cause: Cloudflare reports `false`, so a refresh stores it and the next run plans to remove it.
cure: "Add `wildcard: false` to `ssl`, or `true` if the certificate already covers a wildcard."
proof: documented
sources: [https://github.com/cloudflare/terraform-provider-cloudflare/commit/47b0b951be6a3f3db607bf4ec4cbfd1036e9f8b8, https://github.com/cloudflare/cf-terraforming/blob/96600579454d27dd7c955b5bac506ecdbaaaa2b7/testdata/cloudflare/v5/cloudflare_custom_hostname.yaml]
