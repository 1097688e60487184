title: An AKS node pool without `upgradeSettings` is updated on every run
effect: phantom-update
property: upgradeSettings
cause: From Kubernetes 1.28 on, Azure gives a pool a surge of 10%, and the provider plans to remove the block.
cure: 'Add `upgradeSettings: {maxSurge: "10%"}` to the pool.'
fix: {set: "{'maxSurge': '10%'}"}
proof: reported
sources:
  - https://github.com/Azure/terraform-azurerm-aks/issues/522
  - https://github.com/jenkins-infra/azure/pull/727
# A cluster of unstated version may be an old one, unless it is yet to be made or the provider is recent too.
table:
  - types: [azure:containerservice/kubernetesCluster:KubernetesCluster]
    versions: ">=6"
    each: defaultNodePool
    when: >-
      !has(self.upgradeSettings)
      && (!has(inputs.kubernetesVersion) || int(inputs.kubernetesVersion.split('.')[1]) >= 28)
  - types: [azure:containerservice/kubernetesCluster:KubernetesCluster]
    versions: ">=5, <6"
    each: defaultNodePool
    when: >-
      !has(self.upgradeSettings)
      && (has(inputs.kubernetesVersion) ? int(inputs.kubernetesVersion.split('.')[1]) >= 28 : !resource.exists)
  - types: [azure:containerservice/kubernetesCluster:KubernetesCluster]
    versions: ">=5, <6"
    compare: defaultNodePool
    when: "!has(self.upgradeSettings) && output.upgradeSettings.maxSurge == '10%'"
  - types: [azure:containerservice/kubernetesClusterNodePool:KubernetesClusterNodePool]
    versions: ">=6"
    when: >-
      !has(self.upgradeSettings) && self.?priority.orValue('Regular') != 'Spot'
      && (!has(self.orchestratorVersion) || int(self.orchestratorVersion.split('.')[1]) >= 28)
  - types: [azure:containerservice/kubernetesClusterNodePool:KubernetesClusterNodePool]
    versions: ">=5, <6"
    when: >-
      !has(self.upgradeSettings) && self.?priority.orValue('Regular') != 'Spot'
      && int(self.orchestratorVersion.split('.')[1]) >= 28
examples:
  bad:
    - at: defaultNodePool.upgradeSettings
      inputs: {defaultNodePool: {name: system, nodeCount: 2}}
    - at: defaultNodePool.upgradeSettings
      version: 5.68.0
      inputs: {kubernetesVersion: "1.29", defaultNodePool: {name: system, nodeCount: 2}}
    - {at: defaultNodePool.upgradeSettings, version: 5.77.0, exists: false, inputs: {defaultNodePool: {name: system}}}
    - at: defaultNodePool.upgradeSettings
      version: 5.77.0
      inputs: {defaultNodePool: {name: system}}
      outputs: {defaultNodePool: {name: system, upgradeSettings: {maxSurge: 10%}}}
    - at: upgradeSettings
      type: azure:containerservice/kubernetesClusterNodePool:KubernetesClusterNodePool
      inputs: {name: batch, nodeCount: 1}
    - at: upgradeSettings
      type: azure:containerservice/kubernetesClusterNodePool:KubernetesClusterNodePool
      version: 5.80.0
      inputs: {orchestratorVersion: "1.29"}
  good:
    - inputs: {defaultNodePool: {name: system, upgradeSettings: {maxSurge: 10%}}}
    - note: older clusters get no surge
      inputs: {kubernetesVersion: 1.27.9, defaultNodePool: {name: system}}
    - note: nor do spot pools
      type: azure:containerservice/kubernetesClusterNodePool:KubernetesClusterNodePool
      inputs:
        priority: Spot
        evictionPolicy: Delete
        nodeTaints: ["kubernetes.azure.com/scalesetpriority=spot:NoSchedule"]
