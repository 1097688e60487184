title: A custom hostname with an uploaded certificate is updated after each refresh
effect: refresh-drift
types: [cloudflare:index/customHostname:CustomHostname]
versions: ">=6"
when: has(self.ssl.customKey)
property: ssl.customKey
cause: >-
  Cloudflare never returns the key or the certificate, so a refresh erases both and the next run uploads them again.
cure: >-
  The update is harmless, and only a run without a refresh avoids it. Do not ignore these properties, since a renewed
  certificate would then never be uploaded.
fix: false
proof: reported
sources: [https://github.com/cloudflare/terraform-provider-cloudflare/issues/7298, https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/custom_hostname/model.go]
examples:
  bad:
    - {at: ssl.customKey, inputs: {hostname: shop.example.com, ssl: {customCertificate: CERT, customKey: KEY}}}
  good:
    - inputs: {hostname: shop.example.com, ssl: {method: txt, type: dv, wildcard: false}}
