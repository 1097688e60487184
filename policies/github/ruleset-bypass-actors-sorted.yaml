title: A ruleset's bypass actors are stored in the order of their ids
effect: phantom-update
types: [github:index/repositoryRuleset:RepositoryRuleset, github:index/organizationRuleset:OrganizationRuleset]
versions: ">=5.18, <5.26"
each: bypassActors
when: self.map(actor, -actor.actorId) != self.map(actor, -actor.actorId).sort()
cause: These releases sort the actors by `actorId`, highest first, and compare the list by position.
cure: Upgrade to 5.26.0 or later, or list the actors from the highest `actorId` to the lowest.
fix: {upgrade: 5.26.0}
proof: documented
sources: [https://github.com/integrations/terraform-provider-github/commit/819abbff4c22f4b5ef0801e0f5bae780bccc72ac]
examples:
  bad:
    - at: bypassActors
      inputs: {name: main, bypassActors: [{actorType: Team, actorId: 7}, {actorType: Team, actorId: 42}]}
  good:
    - inputs: {name: main, bypassActors: [{actorType: Team, actorId: 42}, {actorType: Team, actorId: 7}]}
