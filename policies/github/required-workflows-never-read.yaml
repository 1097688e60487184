title: An organization's ruleset that requires workflows is updated on every run
effect: phantom-update
types: [github:index/organizationRuleset:OrganizationRuleset]
versions: ">=5.26, <6.8"
when: has(self.rules.requiredWorkflows)
property: rules.requiredWorkflows
cause: These releases send the rule but do not read it back, so the state never holds it.
cure: Upgrade the provider to 6.8.0 or later.
fix: {upgrade: 6.8.0}
proof: reported
sources: [https://github.com/integrations/terraform-provider-github/issues/2113, https://github.com/integrations/terraform-provider-github/blob/v6.6.0/github/respository_rules_utils.go]
examples:
  bad:
    - at: rules.requiredWorkflows
      inputs: {name: checks, rules: {requiredWorkflows: {requiredWorkflows: [{repositoryId: 1, path: .github/workflows/ci.yml}]}}}
  good:
    - inputs: {name: checks, rules: {deletion: true}}
