title: An MX record is stored with a `data` block that the program lacks
effect: phantom-update
types: [cloudflare:index/record:Record]
versions: ">=5, <6"
compare: .
when: self.type == 'MX' && empty(self.?data) && !empty(output.?data)
property: data
cause: When Cloudflare's answer has a `data` block for the record, the provider stores it and then plans to remove it.
cure: >-
  Add `data` to `ignoreChanges`. Take it out again for any edit to the record, which would otherwise be sent with the
  old target and priority in `data`.
fix: {ignore: true}
proof: reported
sources: [https://github.com/pulumi/pulumi-cloudflare/issues/902]
examples:
  bad:
    - at: data
      inputs: {name: mail, type: MX, content: mx.example.net, priority: 10}
      outputs: {data: {priority: 10, target: mx.example.net}}
  good:
    - inputs: {name: mail, type: MX, content: mx.example.net, priority: 10}
      outputs: {hostname: mail.example.com}
    - note: An SRV record is given by its `data`.
      inputs: {name: _sip._tcp, type: SRV, data: {priority: 10, weight: 5, port: 5060, target: sip.example.net}}
      outputs: {hostname: _sip._tcp.example.com}
