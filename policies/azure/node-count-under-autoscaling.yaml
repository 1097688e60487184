title: A fixed `nodeCount` fights the AKS autoscaler
effect: refresh-drift
versions: ">=3"
# The switch was renamed in version 6.
when: >-
  has(self.nodeCount) && self.minCount != self.maxCount
  && ['autoScalingEnabled', 'enableAutoScaling'].exists(name, name in self && self[name])
property: nodeCount
cause: The autoscaler changes the count. After a refresh the provider plans to set it back, which it then refuses to do.
cure: Leave out `{property}`, or add it to `ignoreChanges`.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/pulumi/pulumi-azure/issues/780
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/kubernetes_cluster_node_pool.html.markdown
table:
  - types: [azure:containerservice/kubernetesClusterNodePool:KubernetesClusterNodePool]
    cause: The autoscaler changes the count, and after a refresh the provider plans to set it back.
  - types: [azure:containerservice/kubernetesCluster:KubernetesCluster]
    each: defaultNodePool
    cure: >-
      Leave out `{property}`, or add it to `ignoreChanges`. Refresh before any other edit to `defaultNodePool`, which
      sends the count that the state holds.
examples:
  bad:
    - at: nodeCount
      inputs: {autoScalingEnabled: true, nodeCount: 2, minCount: 1, maxCount: 5, upgradeSettings: {maxSurge: 10%}}
    - at: defaultNodePool.nodeCount
      type: azure:containerservice/kubernetesCluster:KubernetesCluster
      version: 5.60.0
      inputs: {defaultNodePool: {enableAutoScaling: true, nodeCount: 2, minCount: 1, maxCount: 5}}
  good:
    - inputs: {autoScalingEnabled: true, minCount: 1, maxCount: 5, upgradeSettings: {maxSurge: 10%}}
    - inputs: {autoScalingEnabled: false, nodeCount: 2, upgradeSettings: {maxSurge: 10%}}
    - inputs: {autoScalingEnabled: true, nodeCount: 2, minCount: 2, maxCount: 2, upgradeSettings: {maxSurge: 10%}}
