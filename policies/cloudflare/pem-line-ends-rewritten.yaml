title: A certificate or request whose line ends Cloudflare rewrites is replaced after every refresh
effect: refresh-drift
severity: high
when: self != output && self.sub(r'\r|\n+$', '').trim() == output.sub(r'\r|\n+$', '').trim()
table:
  - types: [cloudflare:index/authenticatedOriginPullsCertificate:AuthenticatedOriginPullsCertificate]
    versions: ">=6, <6.14"
    compare: certificate
    sources: [https://github.com/cloudflare/terraform-provider-cloudflare/commit/9fa8e398f41c9c1f514d34a7fa9f1c54e312f788]
  - types: [cloudflare:index/customOriginTrustStore:CustomOriginTrustStore]
    versions: ">=6.14, <6.15"
    compare: certificate
    sources: [https://github.com/cloudflare/terraform-provider-cloudflare/commit/42de890912b6293345902462e09e378dc561e742]
  - types: [cloudflare:index/clientCertificate:ClientCertificate]
    versions: ">=6.14, <6.15"
    compare: csr
    sources: [https://github.com/cloudflare/terraform-provider-cloudflare/commit/a755419efaa6e32983e43c52078ed30da48802b7]
symptom: it will be replaced after every refresh.
cause: Cloudflare returns the text with other line ends, and these releases compare it as written.
cure: >-
  Write `{property}` with the line ends that the state holds. An upgrade to 6.15.0 alone stops the replacement, but an
  update is still planned while the two differ.
fix: {set: output}
proof: documented
sources: [https://github.com/cloudflare/terraform-provider-cloudflare/commit/9fa8e398f41c9c1f514d34a7fa9f1c54e312f788]
examples:
  bad:
    - at: certificate
      type: cloudflare:index/authenticatedOriginPullsCertificate:AuthenticatedOriginPullsCertificate
      version: 6.13.0
      inputs: {certificate: "BEGIN\nEND"}
      outputs: {certificate: "BEGIN\nEND\n"}
    - at: certificate
      type: cloudflare:index/customOriginTrustStore:CustomOriginTrustStore
      version: 6.14.0
      inputs: {certificate: "BEGIN\nEND"}
      outputs: {certificate: "BEGIN\nEND\n"}
    - at: csr
      type: cloudflare:index/clientCertificate:ClientCertificate
      version: 6.14.0
      inputs: {csr: "BEGIN\nEND\n"}
      outputs: {csr: "BEGIN\r\nEND\r\n"}
  good:
    - type: cloudflare:index/clientCertificate:ClientCertificate
      version: 6.14.0
      inputs: {csr: "BEGIN\nEND\n"}
      outputs: {}
