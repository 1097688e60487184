title: An alias record that points at a wildcard name is updated on every run
effect: phantom-update
types: [aws:route53/record:Record]
versions: "<6.29"
each: aliases[*].name
when: self.contains('*')
cause: Route 53 returns the asterisk as an octal escape, and this provider version does not decode it in an alias.
cure: Upgrade the provider to 6.32.0 or later.
fix: {upgrade: 6.32.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/commit/9451a5f051f963c4de033467ec54436078073761]
examples:
  bad: [{at: "aliases[0].name", inputs: {name: example.com, type: A, aliases: [{name: "*.example.com", zoneId: Z01, evaluateTargetHealth: false}]}}]
  good: [{inputs: {name: "*.example.com", type: A, aliases: [{name: www.example.com, zoneId: Z01, evaluateTargetHealth: false}]}}]
