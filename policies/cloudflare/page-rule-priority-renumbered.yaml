title: Cloudflare renumbers a page rule's priority
effect: refresh-drift
types: [cloudflare:index/pageRule:PageRule]
versions: "<6.3"
property: priority
table:
  - rival:
      types: [cloudflare:index/pageRule:PageRule]
      join: [{same: zoneId}]
      pair: self.?priority.orValue(1) == rival.?priority.orValue(1)
  - versions: ">=6, <6.3"
    compare: .
    when: self.?priority.orValue(1) != output.priority
  - versions: "<6"
    compare: .
    when: self.?priority.orValue(1) < output.priority
    examples:
      bad: [{at: priority, inputs: {priority: 1}, outputs: {priority: 2}}]
  # These releases read a rule back when they write it, so a number past the end of the list shows at once.
  - versions: "<6"
    effect: phantom-update
    compare: .
    when: self.?priority.orValue(1) > output.priority
    examples:
      bad: [{at: priority, inputs: {priority: 10}, outputs: {priority: 1}}]
cause: Cloudflare numbers a zone's page rules from 1, with no gaps or ties. A rule with no priority asks for 1.
cure: >-
  Number the zone's rules 1, 2, 3 and so on, and make each depend on the one before it. Keep the order that Cloudflare
  has now, since it decides which rule applies to a request.
proof: reported
sources:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/65
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/1914
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/4948
  - https://github.com/cloudflare/terraform-provider-cloudflare/commit/631623525caca3ee07ecee03580bfba3755742ed
examples:
  bad:
    - at: priority
      inputs: {zoneId: abc, target: "example.com/a/*"}
      others:
        - {name: second, type: 'cloudflare:index/pageRule:PageRule', inputs: {zoneId: abc, target: example.com/b/*}}
    - at: priority
      version: 6.2.0
      inputs: {zoneId: abc, target: "example.com/a/*", priority: 10}
      outputs: {priority: 1}
  good:
    - inputs: {zoneId: abc, target: "example.com/a/*", priority: 1}
      others:
        - name: second
          type: 'cloudflare:index/pageRule:PageRule'
          inputs: {zoneId: abc, target: example.com/b/*, priority: 2}
    - inputs: {zoneId: abc, target: "example.com/a/*"}
      outputs: {priority: 1}
