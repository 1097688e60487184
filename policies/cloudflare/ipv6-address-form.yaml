title: An IPv6 address is stored in another form
effect: refresh-drift
table:
  - types: [cloudflare:index/dnsRecord:DnsRecord, cloudflare:index/record:Record]
    versions: ">=6"
    each: content
    when: inputs.type == 'AAAA' && !self.contains('.')
    canonical: ip(self)
    cause: Cloudflare returns an AAAA record's address in its shortest form, and the provider compares the text.
    cure: Write the address in lower case, with its zero groups left out.
    sources:
      - https://github.com/cloudflare/terraform-provider-cloudflare/issues/3354
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/dns_record/custom.go
  - types: [cloudflare:index/accessRule:AccessRule]
    versions: ">=6, <6.12"
    each: configuration.value
    when: inputs.configuration.target == 'ip6' && !self.matches('^([0-9a-f]{4}:){7}[0-9a-f]{4}$')
    cause: Cloudflare returns an access rule's address written out in full, and the provider compares the text.
    cure: Write all eight groups, each with four digits in lower case.
    sources:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/access_rule/ipv6_validator.go
  - types: [cloudflare:index/record:Record]
    versions: ">=5, <6"
    effect: phantom-update
    each: value
    when: inputs.type == 'AAAA' && !self.contains('.')
    canonical: ip(self)
    sources: &record [https://github.com/cloudflare/terraform-provider-cloudflare/pull/3888]
  - types: [cloudflare:index/record:Record]
    versions: ">=5.36, <5.38"
    effect: phantom-update
    each: content
    when: inputs.type == 'AAAA' && !self.contains('.')
    canonical: ip(self)
    sources: *record
cause: Cloudflare returns the address in a form of its own, and the provider compares the text.
cure: Write the address as Cloudflare returns it.
proof: reported
sources:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/3354
  - https://github.com/cloudflare/terraform-provider-cloudflare/pull/6030
examples:
  bad:
    - at: content
      inputs: {name: www.example.com, type: AAAA, content: "2001:0db8:0:0:0:0:0:1", ttl: 1}
    - at: configuration.value
      type: cloudflare:index/accessRule:AccessRule
      version: 6.10.0
      inputs: {mode: block, configuration: {target: ip6, value: "2001:db8::1"}}
    - at: value
      type: cloudflare:index/record:Record
      version: 5.49.0
      inputs: {name: www, type: AAAA, value: "2001:0db8:0:0:0:0:0:1"}
    - at: content
      type: cloudflare:index/record:Record
      version: 5.37.0
      inputs: {name: www, type: AAAA, content: "2001:0db8:0:0:0:0:0:1"}
  good:
    - inputs: {name: www.example.com, type: AAAA, content: "2001:db8::1", ttl: 1}
    - inputs: {name: www.example.com, type: TXT, content: "2001:0db8:0:0:0:0:0:1", ttl: 1}
    - type: cloudflare:index/accessRule:AccessRule
      version: 6.10.0
      inputs: {mode: block, configuration: {target: ip6, value: "2001:0db8:0000:0000:0000:0000:0000:0001"}}
