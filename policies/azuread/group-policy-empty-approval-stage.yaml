title: A group's role management policy without an approval stage is updated on every run
effect: phantom-update
types: [azuread:index/groupRoleManagementPolicy:GroupRoleManagementPolicy]
versions: ">=5.49, <6.3"
each: activationRules
when: "!has(self.approvalStage)"
property: approvalStage
cause: Entra ID adds an empty approval stage, and this version plans to remove it.
cure: Upgrade the provider, or add `{property}` to `ignoreChanges`.
fix: {upgrade: 6.3.0}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-azuread/issues/1398, https://github.com/hashicorp/terraform-provider-azuread/pull/1666]
examples:
  bad:
    - at: activationRules.approvalStage
      inputs: {activationRules: {maximumDuration: PT1H}}
  good:
    - version: 6.3.0
      inputs: {activationRules: {maximumDuration: PT1H}}
