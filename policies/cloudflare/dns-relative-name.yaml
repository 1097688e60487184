title: A DNS name that is relative to the zone is read back in full
effect: refresh-drift
types: [cloudflare:index/dnsRecord:DnsRecord, cloudflare:index/record:Record]
versions: ">=6, <6.8"
table:
  - each: name
    when: "!self.contains('.')"
  - compare: name
    when: self.contains('.') && output.startsWith(self + '.')
cause: Cloudflare returns the name with the zone added, and these releases compare the text as written.
cure: Give the full name, such as `www.example.com`, or upgrade to 6.8.0 or later.
fix: {upgrade: 6.8.0}
proof: reported
sources:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5498
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5378
examples:
  bad:
    - at: name
      inputs: {name: "@", type: A, content: 192.0.2.1, ttl: 1}
    - at: name
      inputs: {name: api.eu, type: A, content: 192.0.2.1, ttl: 1}
      outputs: {name: api.eu.example.com}
  good:
    - inputs: {name: www.example.com, type: A, content: 192.0.2.1, ttl: 1}
    - version: 6.17.0
      inputs: {name: www, type: A, content: 192.0.2.1, ttl: 1}
      outputs: {name: www.example.com}
