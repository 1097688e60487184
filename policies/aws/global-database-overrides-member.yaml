title: A global database and one of its members ask for different versions or sizes
effect: refresh-drift
table:
  - types: &group [aws:elasticache/replicationGroup:ReplicationGroup]
    # From 7.7 on, the provider ignores the engine version of a member.
    versions: "<7.7"
    each: engineVersion
    rival:
      types: &datastore [aws:elasticache/globalReplicationGroup:GlobalReplicationGroup]
      join: &primary [{refers: primaryReplicationGroupId, by: [id, replicationGroupId]}]
      pair: &version "!rival.engineVersion.endsWith('x') && !self.endsWith('x') && !rival.engineVersion.startsWith(self) && !self.startsWith(rival.engineVersion)"
  - {types: *group, each: nodeType, rival: {types: *datastore, join: *primary, pair: "rival.cacheNodeType != self"}}
  - {types: *group, each: numNodeGroups, rival: {types: *datastore, join: *primary, pair: "rival.numNodeGroups != self"}}
cause: The global datastore applies its own setting to every member, and the member then plans to undo that.
cure: Add `{property}` to the member's `ignoreChanges`, and change the setting on the global datastore only.
fix: {ignore: true}
proof: documented
sources:
  - https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/website/docs/r/elasticache_global_replication_group.html.markdown
  - https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/elasticache/global_replication_group_test.go
examples:
  bad:
    - at: engineVersion
      type: &member aws:elasticache/replicationGroup:ReplicationGroup
      version: 7.5.0
      inputs: {engineVersion: "6.2"}
      others: &global [{name: global, type: aws:elasticache/globalReplicationGroup:GlobalReplicationGroup, inputs: {primaryReplicationGroupId: "${subject.id}", engineVersion: "7.1", cacheNodeType: cache.r7g.large, numNodeGroups: 3}}]
    - {at: nodeType, type: *member, inputs: {nodeType: cache.r6g.large}, others: *global}
    - {at: numNodeGroups, type: *member, inputs: {numNodeGroups: 2}, others: *global}
  good:
    - {type: *member, inputs: {engineVersion: "7.1", nodeType: cache.r7g.large, numNodeGroups: 3}, others: *global}
