title: A CAA record's issuer is read back with a final dot
effect: phantom-update
types: [digitalocean:index/dnsRecord:DnsRecord]
# DigitalOcean has refused new records without the dot, so the inputs alone do not show the fault.
compare: value
when: inputs.type == 'CAA' && inputs.tag != 'iodef' && output == self + '.'
cause: The provider adds a dot to the value that it reads, and compares the text.
cure: End the issuer's name with a dot.
fix: {set: output}
proof: documented
sources:
  - https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/domain/resource_record.go
examples:
  bad:
    - at: value
      inputs: {domain: example.com, name: "@", type: CAA, flags: 0, tag: issue, value: ca.example.net}
      outputs: {value: ca.example.net.}
  good:
    - inputs: {domain: example.com, name: "@", type: CAA, flags: 0, tag: issue, value: ca.example.net.}
      outputs: {}
    - inputs: {domain: example.com, name: "@", type: CAA, flags: 0, tag: iodef, value: "mailto:a@example.com"}
