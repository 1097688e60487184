title: A ruleset that leaves `allowedMergeMethods` out is read back with all three
effect: refresh-drift
types: [github:index/repositoryRuleset:RepositoryRuleset, github:index/organizationRuleset:OrganizationRuleset]
versions: ">=6.11, <6.12"
each: rules.pullRequest
when: empty(self.?allowedMergeMethods)
property: allowedMergeMethods
cause: GitHub returns every merge method, and this release plans to remove them.
cure: Upgrade to 6.12.0 or later, or list the methods that you allow.
fix: {upgrade: 6.12.0}
proof: reported
sources: [https://github.com/integrations/terraform-provider-github/issues/3125]
examples:
  bad:
    - at: rules.pullRequest.allowedMergeMethods
      inputs: {name: main, rules: {pullRequest: {requiredApprovingReviewCount: 1}}}
  good:
    - inputs: {name: main, rules: {pullRequest: {allowedMergeMethods: [squash]}}}
    - version: "6.12.0"
      inputs: {name: main, rules: {pullRequest: {requiredApprovingReviewCount: 1}}}
