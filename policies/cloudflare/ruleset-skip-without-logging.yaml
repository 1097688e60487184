title: A skip rule without `logging` is updated on every run
effect: phantom-update
types: [cloudflare:index/ruleset:Ruleset]
# Version 5.0 reads the block back in another shape.
versions: ">=5.1, <6"
each: rules[*]
when: self.action == 'skip' && !has(self.logging)
property: logging
cause: Cloudflare turns logging on for skip rules, so the state holds a block that the program lacks.
cure: "Add `logging: {enabled: true}` to the rule."
fix: {set: "{'enabled': true}", safe: true}
proof: reported
sources:
  - https://github.com/pulumi/pulumi-cloudflare/issues/630
  - https://github.com/pulumi/pulumi-cloudflare/issues/939
examples:
  bad:
    - at: rules[1].logging
      inputs:
        kind: zone
        phase: http_request_firewall_custom
        rules:
          - {action: block, expression: ip.src eq 192.0.2.9}
          - {action: skip, expression: ip.src eq 192.0.2.1, actionParameters: {ruleset: current}}
  good:
    - inputs: {rules: [{action: skip, expression: ip.src eq 192.0.2.1, logging: {enabled: true}}]}
    - inputs: {rules: [{action: block, expression: ip.src eq 192.0.2.9}]}
    - note: From version 6, the provider takes the block from the API.
      version: 6.17.0
      inputs: {rules: [{action: skip, expression: ip.src eq 192.0.2.1}]}
