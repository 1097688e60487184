title: A secondary cluster of a global database gains a replication source
effect: phantom-update
types: [aws:rds/cluster:Cluster]
table:
  # A primary needs a master user or something to be restored from, and a secondary may have neither.
  - when: >-
      has(self.globalClusterIdentifier) && (unknown(self.globalClusterIdentifier) || self.globalClusterIdentifier != '')
      && ['replicationSourceIdentifier', 'masterUsername', 'snapshotIdentifier', 'restoreToPointInTime', 's3Import'].all(name, !(name in self))
      && !resource.?exists.orValue(false)
  - compare: .
    when: "!empty(self.?globalClusterIdentifier) && !has(self.replicationSourceIdentifier) && !empty(output.?replicationSourceIdentifier)"
property: replicationSourceIdentifier
cause: RDS names the primary as the source of each secondary cluster, and the provider plans to remove it.
cure: Add `replicationSourceIdentifier` to `ignoreChanges`.
fix: {ignore: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/rds_cluster.html.markdown]
examples:
  bad:
    - at: replicationSourceIdentifier
      inputs: {engine: aurora-postgresql, globalClusterIdentifier: orders}
      outputs: {replicationSourceIdentifier: "arn:aws:rds:us-east-1:123456789012:cluster:orders"}
    - {at: replicationSourceIdentifier, inputs: {engine: aurora-postgresql, globalClusterIdentifier: orders}}
  good:
    - inputs: {engine: aurora-postgresql, globalClusterIdentifier: orders, masterUsername: admin}
    - note: The primary has no source.
      inputs: {engine: aurora-postgresql, globalClusterIdentifier: orders}
      outputs: {replicationSourceIdentifier: ""}
