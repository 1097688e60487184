title: A spot node pool is updated on every run to remove empty upgrade settings
effect: phantom-update
types: [azure:containerservice/kubernetesClusterNodePool:KubernetesClusterNodePool]
versions: ">=5.80, <5.83"
when: self.priority == 'Spot' && !has(self.upgradeSettings)
property: upgradeSettings
cause: Azure returns empty upgrade settings for a spot pool, and this version stores them as a block.
cure: Upgrade the provider and refresh, or add `upgradeSettings` to `ignoreChanges`.
fix: {upgrade: 5.83.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/26541, "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_cluster_node_pool_resource.go#L1457-L1461"]
examples:
  bad: [{at: upgradeSettings, inputs: &spot {priority: Spot, evictionPolicy: Delete, nodeTaints: ["kubernetes.azure.com/scalesetpriority=spot:NoSchedule"]}}]
  good: [{version: 5.83.0, inputs: *spot}]
