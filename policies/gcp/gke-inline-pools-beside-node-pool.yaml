title: A cluster with inline node pools is replaced once it sees a NodePool's pool
effect: refresh-drift
severity: high
types: [gcp:container/cluster:Cluster]
when: "!empty(self.?nodePools) && !self.?removeDefaultNodePool.orValue(false)"
property: nodePools
rival:
  types: [gcp:container/nodePool:NodePool]
  join: [{refers: cluster}]
symptom: this cluster will be replaced after the next refresh.
cause: The cluster reads all of its pools into this list, whose length cannot be changed in place.
cure: Put `nodePools` in the cluster's `ignoreChanges`, which also hides edits of those pools. Or manage every pool as a `NodePool` and import those that are deployed.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/408
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/container_cluster.html.markdown
examples:
  bad:
    - at: nodePools
      inputs: {name: main, nodePools: [{name: system}]}
      others: &pool
        - {name: batch, type: gcp:container/nodePool:NodePool, inputs: {cluster: "${subject.id}"}}
  good:
    - inputs: {name: main, removeDefaultNodePool: true, initialNodeCount: 1}
      others: *pool
    - inputs: {name: main, nodePools: [{name: system}, {name: batch}]}
