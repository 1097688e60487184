title: A list for GitHub Actions is given while its policy is not `selected`
effect: phantom-update
table:
  - types: [github:index/actionsOrganizationPermissions:ActionsOrganizationPermissions]
    versions: ">=6.15"
    each: enabledRepositoriesConfig
    when: "!empty(self) && inputs.enabledRepositories in ['all', 'none']"
  - types: [github:index/enterpriseActionsPermissions:EnterpriseActionsPermissions]
    each: allowedActionsConfig
    when: "!empty(self) && inputs.allowedActions in ['all', 'local_only']"
    sources:
      - https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_enterprise_actions_permissions.go
cause: The provider neither sends nor stores `{property}` unless its policy is `selected`.
cure: Remove `{property}`. Setting the policy to `selected` puts the list in force instead, which changes what may run.
fix: {remove: true, safe: true}
proof: documented
sources:
  - https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_actions_organization_permissions.go
examples:
  bad:
    - at: enabledRepositoriesConfig
      inputs: {enabledRepositories: all, enabledRepositoriesConfig: {repositoryIds: [42]}}
    - at: allowedActionsConfig
      type: github:index/enterpriseActionsPermissions:EnterpriseActionsPermissions
      inputs: {enabledOrganizations: all, allowedActions: all, allowedActionsConfig: {githubOwnedAllowed: true}}
  good:
    - inputs: {enabledRepositories: selected, enabledRepositoriesConfig: {repositoryIds: [42]}}
    - inputs: {enabledRepositories: all}
    - note: Older releases leave the list in the state.
      version: 6.14.1
      inputs: {enabledRepositories: all, enabledRepositoriesConfig: {repositoryIds: [42]}}
    - note: The provider leaves this list in the state.
      type: github:index/enterpriseActionsPermissions:EnterpriseActionsPermissions
      inputs: {enterpriseSlug: acme, enabledOrganizations: all, enabledOrganizationsConfig: {organizationIds: [42]}}
