title: A cluster reads a standalone agent pool as one of its own
effect: refresh-drift
types: ["azure-native:containerservice*:ManagedCluster"]
versions: ">=1"
when: has(self.agentPoolProfiles)
property: agentPoolProfiles
rival:
  types: ["azure-native:containerservice*:AgentPool"]
  join: [{refers: resourceName, by: [resourceName, name]}]
  pair: >-
    !has(rival.agentPoolName) || unknown(rival.agentPoolName)
    || !self.agentPoolProfiles.exists(pool, pool.name == rival.agentPoolName)
# A refresh copies only what changed since the cluster was last read. If the cluster was updated after the pool was
# created, the drift waits for the next change to a pool.
cause: >-
  A refresh copies a pool that is new to the cluster into this list, so the next run plans to remove it. Releases before
  October 2023 can plan to replace the cluster.
cure: >-
  Add `agentPoolProfiles` to the cluster's `ignoreChanges`, which also hides edits to the inline pools. Refresh before
  you update the cluster: an update sends the stored list, and Azure refuses one that names a pool that is gone.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/pulumi/pulumi-azure-native/issues/1532
  - https://github.com/pulumi/pulumi-azure-native/issues/2719
  - https://github.com/pulumi/pulumi-azure-native/pull/2774
  - https://github.com/pulumi/pulumi-azure-native/blob/5c4a0fc7193e10848575c98827a0cd2b0fa35697/provider/pkg/provider/provider.go
examples:
  bad:
    - at: agentPoolProfiles
      type: azure-native:containerservice/v20230401:ManagedCluster
      inputs: {resourceName: main, agentPoolProfiles: [{name: system, count: 2}]}
      others: [{name: batch, type: azure-native:containerservice:AgentPool, inputs: {resourceName: "${subject.name}"}}]
  good:
    - type: azure-native:containerservice:ManagedCluster
      inputs: {resourceName: main, agentPoolProfiles: [{name: system, count: 2}]}
      ignoreChanges: [agentPoolProfiles]
      others: [{name: batch, type: azure-native:containerservice:AgentPool, inputs: {resourceName: "${subject.name}"}}]
    - type: azure-native:containerservice:ManagedCluster
      inputs: {resourceName: main, agentPoolProfiles: [{name: system, count: 2}]}
      others: [{name: batch, type: azure-native:containerservice:AgentPool, inputs: {resourceName: other}}]
    - note: the resource manages the inline pool, so a refresh adds none
      type: azure-native:containerservice:ManagedCluster
      inputs: {resourceName: main, agentPoolProfiles: [{name: system, count: 2}]}
      others: [{name: system, type: azure-native:containerservice:AgentPool, inputs: {resourceName: main, agentPoolName: system, count: 2}}]
