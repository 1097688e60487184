title: A cluster's Kubernetes version fights its upgrade channel
effect: refresh-drift
types: ["azure-native:containerservice*:ManagedCluster"]
property: kubernetesVersion
cause: The channel upgrades the cluster, a refresh copies the new version into the inputs, and the next run plans to undo that.
cure: >-
  Add `{property}` to `ignoreChanges`, and refresh before you update, since an update sends the version that the state
  holds.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/pulumi/pulumi-azure-native/issues/2059
  - https://github.com/pulumi/pulumi-azure-native/pull/280
table:
  - versions: ">=1, <2"
    when: >-
      has(self.kubernetesVersion) ? followsUpgradeChannel(self.kubernetesVersion, self.autoUpgradeProfile.upgradeChannel)
      : self.autoUpgradeProfile.upgradeChannel in ['patch', 'stable', 'rapid']
  - versions: ">=2"
    when: has(self.kubernetesVersion) && followsUpgradeChannel(self.kubernetesVersion, self.autoUpgradeProfile.upgradeChannel)
  - versions: ">=2"
    each: agentPoolProfiles[*]
    property: orchestratorVersion
    when: followsUpgradeChannel(self.orchestratorVersion, inputs.autoUpgradeProfile.upgradeChannel)
    cause: &pools The channel upgrades the node pools too, a refresh copies the new version into the inputs, and the next run plans to undo that.
    proof: documented
    sources: &aks [https://github.com/MicrosoftDocs/azure-aks-docs/blob/fb060abe6a8fef960d4c487b543bf7b1e97808fe/articles/aks/auto-upgrade-cluster.md]
    examples:
      bad:
        - at: agentPoolProfiles[0].orchestratorVersion
          type: azure-native:containerservice:ManagedCluster
          inputs: {autoUpgradeProfile: {upgradeChannel: stable}, agentPoolProfiles: [{name: system, orchestratorVersion: "1.31"}]}
  - types: ["azure-native:containerservice*:AgentPool"]
    versions: ">=2"
    when: has(self.orchestratorVersion)
    property: orchestratorVersion
    rival:
      types: ["azure-native:containerservice*:ManagedCluster"]
      join: [{uses: resourceName, by: [resourceName, name]}]
      pair: followsUpgradeChannel(self.orchestratorVersion, rival.autoUpgradeProfile.upgradeChannel)
    cause: *pools
    proof: documented
    sources: *aks
    examples:
      bad:
        - at: orchestratorVersion
          type: azure-native:containerservice:AgentPool
          inputs: {resourceName: "${cluster.name}", orchestratorVersion: 1.31.2}
          others: &cluster [{name: cluster, type: azure-native:containerservice:ManagedCluster, inputs: {autoUpgradeProfile: {upgradeChannel: patch}}}]
      good: [{type: azure-native:containerservice:AgentPool, inputs: {resourceName: "${cluster.name}", orchestratorVersion: "1.31"}, others: *cluster}]
examples:
  bad:
    - at: kubernetesVersion
      type: azure-native:containerservice:ManagedCluster
      version: 3.0.0
      inputs: {kubernetesVersion: 1.31.2, autoUpgradeProfile: {upgradeChannel: patch}}
    - at: kubernetesVersion
      type: azure-native:containerservice:ManagedCluster
      version: 1.80.0
      inputs: {autoUpgradeProfile: {upgradeChannel: stable}}
  good:
    - type: azure-native:containerservice:ManagedCluster
      version: 3.0.0
      inputs: {kubernetesVersion: "1.31", autoUpgradeProfile: {upgradeChannel: patch}}
    - type: azure-native:containerservice:ManagedCluster
      version: 3.0.0
      inputs: {kubernetesVersion: 1.31.2, autoUpgradeProfile: {upgradeChannel: node-image}}
    - type: azure-native:containerservice/v20230101:ManagedCluster
      version: 1.104.0
      inputs: {kubernetesVersion: "1.26", autoUpgradeProfile: {upgradeChannel: patch}}
