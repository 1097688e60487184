title: A bypass actor that has no id is given one
effect: refresh-drift
types: [github:index/repositoryRuleset:RepositoryRuleset, github:index/organizationRuleset:OrganizationRuleset]
each: bypassActors[*]
# GitHub Enterprise Server, which needs a `baseUrl`, may still return the id.
when: >-
  self.actorType in ['OrganizationAdmin', 'EnterpriseOwner', 'DeployKey'] && self.actorId != 0
  && provider.?baseUrl.orValue('').matches(r'^$|api\.github\.com|\.ghe\.com')
property: actorId
table:
  - versions: ">=6.11"
  # These releases read the ruleset back after they write it.
  - {versions: ">=6.8, <6.11", effect: phantom-update}
  - versions: "<6.8"
    effect: phantom-update
    cure: Set `actorId` to 0. These releases require the property.
    fix: {set: "0"}
cause: GitHub ignores the id for this type of actor and returns none, although older docs advise 1.
cure: Set `actorId` to 0, or leave it out.
fix: {remove: true, safe: true}
proof: reported
sources:
  - https://github.com/integrations/terraform-provider-github/pull/3438
  - https://github.com/ministryofjustice/modernisation-platform/pull/12239
examples:
  bad:
    - at: bypassActors[0].actorId
      inputs: &admin {name: main, bypassActors: [{actorType: OrganizationAdmin, actorId: 1, bypassMode: always}]}
    - {at: "bypassActors[0].actorId", version: 6.10.1, inputs: *admin}
    - {at: "bypassActors[0].actorId", version: 6.7.0, inputs: *admin}
  good:
    - inputs: {name: main, bypassActors: [{actorType: OrganizationAdmin, bypassMode: always}]}
    - inputs: {name: main, bypassActors: [{actorType: DeployKey, actorId: 0, bypassMode: always}]}
    - inputs: {name: main, bypassActors: [{actorType: Team, actorId: 1, bypassMode: always}]}
    - provider: {baseUrl: "https://github.example.com/"}
      inputs: {name: main, bypassActors: [{actorType: OrganizationAdmin, actorId: 1, bypassMode: always}]}
