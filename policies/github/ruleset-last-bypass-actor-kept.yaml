title: Removing a ruleset's last bypass actor leaves it in place
effect: missed-diff
compare: .
when: empty(self.?bypassActors) && !empty(output.?bypassActors)
property: bypassActors
symptom: the program lists no actor, but one can still bypass the rules.
table:
  - {types: [github:index/repositoryRuleset:RepositoryRuleset], versions: "<6.8"}
  - types: [github:index/organizationRuleset:OrganizationRuleset]
    versions: "<6.11"
    cure: Upgrade to 6.11.0 or later and run an update.
    fix: {upgrade: 6.11.0}
    sources:
      - https://github.com/integrations/terraform-provider-github/issues/2784
      - https://github.com/integrations/terraform-provider-github/blob/v6.9.1/github/resource_github_organization_ruleset.go
cause: These releases leave an empty list out of the request, and GitHub takes that as no change.
cure: Upgrade to 6.9.0 or later and run an update.
fix: {upgrade: 6.9.0}
proof: reported
sources:
  - https://github.com/integrations/terraform-provider-github/pull/2780
  - https://github.com/integrations/terraform-provider-github/issues/2784
examples:
  bad:
    - at: bypassActors
      inputs: {name: main, target: branch, enforcement: active}
      outputs: {bypassActors: [{actorId: 2, actorType: RepositoryRole, bypassMode: always}]}
    - at: bypassActors
      type: github:index/organizationRuleset:OrganizationRuleset
      version: 6.10.1
      inputs: {name: main, target: branch, enforcement: active}
      outputs: {bypassActors: [{actorId: 2, actorType: RepositoryRole, bypassMode: always}]}
  good:
    - inputs: {name: main, target: branch, enforcement: active}
      outputs: {bypassActors: []}
    - inputs: {name: main, bypassActors: [{actorId: 2, actorType: RepositoryRole, bypassMode: always}]}
      outputs: {rulesetId: 7}
