title: A cluster that joins an encrypted replication group is replaced on every run
effect: phantom-replace
types: [aws:elasticache/cluster:Cluster]
versions: ">=6.1, <6.2"
each: replicationGroupId
rival:
  types: [aws:elasticache/replicationGroup:ReplicationGroup]
  when: self.transitEncryptionEnabled
  join: [{uses: replicationGroupId, by: [id, replicationGroupId]}]
cause: The cluster inherits encryption in transit from its group, and this provider version plans to switch it off.
cure: Upgrade the provider to 6.3.0 or later.
fix: {upgrade: 6.3.0}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/33403]
examples:
  bad:
    - at: replicationGroupId
      inputs: {replicationGroupId: "${group.id}"}
      others: [{name: group, type: aws:elasticache/replicationGroup:ReplicationGroup, inputs: {transitEncryptionEnabled: true}}]
  good:
    - inputs: {replicationGroupId: "${group.id}"}
      others: [{name: group, type: aws:elasticache/replicationGroup:ReplicationGroup, inputs: {transitEncryptionEnabled: false}}]
