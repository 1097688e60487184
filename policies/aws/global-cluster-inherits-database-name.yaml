title: A global cluster that is made from a cluster with a `databaseName` is replaced on every run
effect: phantom-replace
types: [aws:rds/globalCluster:GlobalCluster]
versions: "<=6.58.0"
when: has(self.sourceDbClusterIdentifier) && !has(self.databaseName)
property: databaseName
rival:
  types: [aws:rds/cluster:Cluster]
  when: "!empty(self.?databaseName)"
  join:
    - uses: sourceDbClusterIdentifier
cause: The global cluster takes the source's database name, and this provider version plans to clear it.
cure: Add `databaseName` to the global cluster's `ignoreChanges`.
fix: {ignore: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/39368, https://github.com/hashicorp/terraform-provider-aws/issues/28187]
examples:
  bad:
    - at: databaseName
      inputs: {globalClusterIdentifier: shop, sourceDbClusterIdentifier: "${primary.arn}"}
      others: [{name: primary, type: aws:rds/cluster:Cluster, inputs: {engine: aurora-postgresql, databaseName: shop}, ignoreChanges: [globalClusterIdentifier]}]
  good:
    - inputs: {globalClusterIdentifier: shop, sourceDbClusterIdentifier: "${primary.arn}"}
      others: [{name: primary, type: aws:rds/cluster:Cluster, inputs: {engine: aurora-postgresql}, ignoreChanges: [globalClusterIdentifier]}]
