title: A pinned Kubernetes version fights the cluster's upgrade channel
effect: refresh-drift
types: [azure:containerservice/kubernetesCluster:KubernetesCluster]
each: kubernetesVersion
when: inputs[row.channel] in ['stable', 'rapid'] || inputs[row.channel] == 'patch' && size(self.split('.')) == 3
cause: The channel upgrades the cluster, and after a refresh the provider plans to go back to this version.
cure: Leave out `kubernetesVersion`, or add it to `ignoreChanges`. Under the `patch` channel, give only the minor version.
fix: {ignore: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/kubernetes_cluster.html.markdown]
table:
  - {versions: ">=6", values: {channel: automaticUpgradeChannel}}
  - {versions: ">=5, <6", values: {channel: automaticChannelUpgrade}}
  - versions: ">=6"
    values: {channel: automaticUpgradeChannel}
    each: defaultNodePool.orchestratorVersion
    cause: &pools The channel upgrades the node pools too, and after a refresh the provider plans to go back to this version.
    cure: >-
      Leave out `{property}`, or add it to `ignoreChanges`. Refresh before any other edit to `defaultNodePool`, which
      sends the version that the state holds.
    sources: &aks [https://github.com/MicrosoftDocs/azure-aks-docs/blob/fb060abe6a8fef960d4c487b543bf7b1e97808fe/articles/aks/auto-upgrade-cluster.md]
    examples:
      bad: [{at: defaultNodePool.orchestratorVersion, inputs: {automaticUpgradeChannel: stable, defaultNodePool: {orchestratorVersion: "1.31", upgradeSettings: {maxSurge: 10%}}}}]
  - types: [azure:containerservice/kubernetesClusterNodePool:KubernetesClusterNodePool]
    versions: ">=6"
    each: orchestratorVersion
    when: "true"
    rival:
      types: [azure:containerservice/kubernetesCluster:KubernetesCluster]
      join: [{uses: kubernetesClusterId}]
      pair: rival.automaticUpgradeChannel in ['stable', 'rapid'] || rival.automaticUpgradeChannel == 'patch' && size(self.split('.')) == 3
    cause: *pools
    cure: Leave out `{property}`, or add it to `ignoreChanges`.
    sources: *aks
    examples:
      bad:
        - at: orchestratorVersion
          inputs: {kubernetesClusterId: "${cluster.id}", orchestratorVersion: 1.31.2, upgradeSettings: {maxSurge: 10%}}
          others: [{name: cluster, type: azure:containerservice/kubernetesCluster:KubernetesCluster, inputs: {automaticUpgradeChannel: patch}}]
examples:
  bad:
    - at: kubernetesVersion
      inputs: {kubernetesVersion: "1.31", automaticUpgradeChannel: stable}
    - at: kubernetesVersion
      version: 5.89.0
      inputs: {kubernetesVersion: 1.29.2, automaticChannelUpgrade: patch}
  good:
    - inputs: {kubernetesVersion: "1.31", automaticUpgradeChannel: patch}
    - inputs: {automaticUpgradeChannel: stable}
    - inputs: {kubernetesVersion: 1.31.2}
