title: A CNAME record that is not proxied and turns its settings off is updated after each refresh
effect: refresh-drift
types: [cloudflare:index/dnsRecord:DnsRecord, cloudflare:index/record:Record]
versions: ">=6, <6.15"
table:
  - each: settings
    when: >-
      inputs.type == 'CNAME' && !inputs.?proxied.orValue(false)
      && (self.?ipv4Only.orValue(true) == false || self.?ipv6Only.orValue(true) == false)
    examples:
      bad:
        - {at: settings, inputs: {type: CNAME, proxied: false, settings: {flattenCname: false, ipv4Only: false}}}
      good:
        - inputs: {type: CNAME, proxied: true, settings: {flattenCname: false, ipv4Only: false}}
  - compare: settings
    when: inputs.type == 'CNAME' && self.exists(name, self[name] == false && (output == null || !(name in output) || output[name] == null))
    examples:
      bad:
        - {at: settings, inputs: {type: CNAME, settings: {flattenCname: false}}, outputs: {settings: {}}}
cause: Cloudflare leaves out settings that do not apply, and these releases plan to set them again.
cure: Remove the settings that are `false`, or upgrade the provider to 6.15.0 or later.
fix: {upgrade: 6.15.0}
proof: documented
sources:
  - https://github.com/cloudflare/terraform-provider-cloudflare/commit/3df5e03d527234fa1d9483d498a2416440031286
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5858
  - https://github.com/cloudflare/cf-terraforming/blob/96600579454d27dd7c955b5bac506ecdbaaaa2b7/testdata/cloudflare/v5/cloudflare_dns_record.yaml
examples:
  good:
    - {inputs: {type: CNAME, settings: {flattenCname: false}}, outputs: {}}
