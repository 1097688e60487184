title: Removing a Cloud Armor rule's WAF exclusions is never applied
effect: missed-diff
types: [gcp:compute/securityPolicy:SecurityPolicy]
versions: ">=6.44, <9.24"
compare: rules
when: >-
  self.exists(rule, !has(rule.preconfiguredWafConfig) && output.exists(stored,
  stored.priority == rule.priority && !empty(stored.?preconfiguredWafConfig.?exclusions)))
symptom: a rule with no `preconfiguredWafConfig` still has its old exclusions in force.
cause: This provider version leaves the block out of its request, and the API keeps the old one.
cure: >-
  Upgrade the provider to 9.24.0 or later. The next update then drops the rule's exclusions, so it can block requests
  that pass today.
fix: {upgrade: 9.24.0}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/27177
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md
examples:
  bad:
    - at: rules
      version: 9.22.0
      inputs: &plain {rules: [{action: deny(403), priority: 10}]}
      outputs: {rules: [{action: deny(403), priority: 10, preconfiguredWafConfig: {exclusions: [{targetRuleSet: sqli-stable}]}}]}
  good:
    - {version: 9.22.0, inputs: *plain, outputs: *plain}
    - note: The exclusions belong to another rule.
      version: 9.22.0
      inputs: &both
        rules:
          - {action: deny(403), priority: 10}
          - {action: deny(403), priority: 20, preconfiguredWafConfig: {exclusions: [{targetRuleSet: sqli-stable}]}}
      outputs: *both
