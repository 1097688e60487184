title: The provider sends a setting but does not read it back
effect: phantom-update
table:
  - types: [github:index/repositoryRuleset:RepositoryRuleset, github:index/organizationRuleset:OrganizationRuleset]
    versions: ">=6.4, <6.8"
    each: rules.requiredCodeScanning
    when: "!empty(self)"
    cure: Upgrade to 6.8.0 or later.
    fix: {upgrade: 6.8.0}
  - types: [github:index/repository:Repository]
    each: template.includeAllBranches
    when: self == true
    cure: Add `template.includeAllBranches` to `ignoreChanges`. It only matters when the repository is created.
    fix: {ignore: true}
    sources: [https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository.go]
cause: The provider leaves this setting out when it reads the resource, so the state never holds it.
cure: Add `{property}` to `ignoreChanges`.
proof: documented
sources:
  - https://github.com/integrations/terraform-provider-github/issues/2556
  - https://github.com/integrations/terraform-provider-github/commit/2ebf158f9
examples:
  bad:
    - at: rules.requiredCodeScanning
      inputs: {name: main, rules: {requiredCodeScanning: {requiredCodeScanningTools: [{tool: CodeQL}]}}}
    - at: template.includeAllBranches
      type: github:index/repository:Repository
      inputs: {name: site, template: {owner: example, repository: starter, includeAllBranches: true}}
  good:
    - inputs: {name: main, rules: {deletion: true}}
    - version: 6.8.0
      inputs: {name: main, rules: {requiredCodeScanning: {requiredCodeScanningTools: [{tool: CodeQL}]}}}
    - type: github:index/repository:Repository
      inputs: {name: site, template: {owner: example, repository: starter, includeAllBranches: false}}
