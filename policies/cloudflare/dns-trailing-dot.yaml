title: A DNS name or target that ends in a dot is stored without it
effect: refresh-drift
types: [cloudflare:index/dnsRecord:DnsRecord, cloudflare:index/record:Record]
versions: ">=6"
canonical: self.sub('\\.$', '')
remediate: true
table:
  - each: content
    when: inputs.type in ['CNAME', 'MX', 'NS'] && self != '.'
  # From 6.8 on, the provider matches a single label with the stored name, whatever its dot.
  - each: name
    when: self.matches('[.].')
cause: Cloudflare drops the final dot, and the provider compares the text as written.
cure: Trim the final dot from `{property}`.
proof: reported
sources:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/7286
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/154
examples:
  bad:
    - at: content
      inputs: {name: _check.example.com, type: CNAME, content: abc.validation.example.net., ttl: 60}
    - at: name
      inputs: {name: _check.example.com., type: TXT, content: '"abc"', ttl: 60}
  good:
    - inputs: {name: _check.example.com, type: CNAME, content: abc.validation.example.net, ttl: 60}
    - note: Text keeps its dot.
      inputs: {name: example.com, type: TXT, content: See the docs., ttl: 60}
    - note: A null MX record is only a dot.
      inputs: {name: example.com, type: MX, content: ., priority: 0, ttl: 60}
    - version: 5.49.0
      type: cloudflare:index/record:Record
      inputs: {name: www, type: CNAME, content: front.example.net.}
