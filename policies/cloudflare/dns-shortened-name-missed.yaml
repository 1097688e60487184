title: Dropping the last label from a relative DNS name is not planned
effect: missed-diff
types: [cloudflare:index/dnsRecord:DnsRecord, cloudflare:index/record:Record]
versions: ">=6.8"
compare: name
# A zone has at least two labels, so a single extra label is a part of the old name.
when: output.startsWith(self + '.') && size(output.split('.')) == size(self.split('.')) + 1
cause: The provider takes any name that the stored name starts with for the same name without its zone. From 6.18.0 on, it can tell the two apart after a refresh.
cure: Give the full name, such as `api.example.com`.
proof: documented
sources:
  - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/dns_record/custom.go
examples:
  bad:
    - at: name
      inputs: {name: api, type: A, content: 192.0.2.1, ttl: 1}
      outputs: {name: api.staging}
  good:
    - inputs: {name: api, type: A, content: 192.0.2.1, ttl: 1}
      outputs: {name: api.example.com}
