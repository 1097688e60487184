title: A Neptune instance whose `port` is not its cluster's is replaced on every run
effect: phantom-replace
types: [aws:neptune/clusterInstance:ClusterInstance]
versions: ">=5"
when: has(self.port)
property: port
rival:
  types: [aws:neptune/cluster:Cluster]
  join:
    - uses: clusterIdentifier
      by: [id, clusterIdentifier]
  pair: self.port != rival.port
cause: An instance listens on its cluster's port. The provider stores that, and compares it with the instance's `port`, whose default is 8182.
cure: Pass the cluster's `port` to the instance.
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/neptune/func.resourceClusterInstanceRead.goindex, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/neptune/func.resourceClusterInstanceCreate.goindex]
examples:
  bad:
    - at: port
      inputs: {clusterIdentifier: "${graph.id}", instanceClass: db.t3.medium, port: 8182}
      others: [{name: graph, type: aws:neptune/cluster:Cluster, inputs: {port: 8183}}]
  good:
    - inputs: {clusterIdentifier: "${graph.id}", instanceClass: db.t3.medium, port: 8183}
      others: [{name: graph, type: aws:neptune/cluster:Cluster, inputs: {port: 8183}}]
