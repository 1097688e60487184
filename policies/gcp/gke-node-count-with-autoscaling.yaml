title: A node pool with a fixed count undoes its autoscaler
effect: refresh-drift
when: >-
  has(self.nodeCount) && !self.?ignoreNodeCountChanges.orValue(false) && !inputs.?ignoreNodeCountChanges.orValue(false)
  && (self.autoscaling.?maxNodeCount.orValue(0) > self.autoscaling.?minNodeCount.orValue(0)
  || self.autoscaling.?totalMaxNodeCount.orValue(0) > self.autoscaling.?totalMinNodeCount.orValue(0))
property: nodeCount
table:
  - {types: [gcp:container/nodePool:NodePool]}
  - {types: [gcp:container/cluster:Cluster], each: "nodePools[*]"}
cause: The autoscaler changes the number of nodes, and after a refresh the provider plans to set it back.
cure: Remove `nodeCount`. Give `initialNodeCount` to a new pool only, since a change to it replaces the pool.
fix: {remove: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/container_node_pool.html.markdown]
examples:
  bad:
    - at: nodeCount
      type: gcp:container/nodePool:NodePool
      inputs: {cluster: main, nodeCount: 2, autoscaling: {minNodeCount: 1, maxNodeCount: 5}}
    - at: nodePools[0].nodeCount
      type: gcp:container/cluster:Cluster
      inputs: {nodePools: [{name: web, nodeCount: 1, autoscaling: {totalMaxNodeCount: 9}}]}
  good:
    - {type: gcp:container/nodePool:NodePool, inputs: {cluster: main, initialNodeCount: 2, autoscaling: {minNodeCount: 1, maxNodeCount: 5}}}
    - {type: gcp:container/nodePool:NodePool, inputs: {cluster: main, nodeCount: 2}}
    - note: The cluster's setting covers its inline pools.
      type: gcp:container/cluster:Cluster
      inputs: {ignoreNodeCountChanges: true, nodePools: [{name: web, nodeCount: 1, autoscaling: {totalMaxNodeCount: 9}}]}
