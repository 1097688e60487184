title: A value that Azure stored in another letter case is updated on every run
effect: phantom-update
cause: The provider accepts this value in any case but compares it exactly.
cure: Spell the value as Azure does.
fix: {safe: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appconfiguration/app_configuration_resource.go]
table:
  - types: [azure:appconfiguration/configurationStore:ConfigurationStore]
    versions: ">=5.18"
    each: publicNetworkAccess
    canonical: &listed row.names.filter(name, name.lowerAscii() == self.lowerAscii())[0]
    values: {names: [Enabled, Disabled]}
  - types: [azure:mssql/managedInstance:ManagedInstance]
    versions: ">=6"
    each: licenseType
    canonical: *listed
    values: {names: [BasePrice, LicenseIncluded]}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssqlmanagedinstance/mssql_managed_instance_resource.go]
  - types: [azure:automation/sourceControl:SourceControl]
    versions: ">=6"
    each: sourceControlType
    canonical: *listed
    values: {names: [GitHub, VsoGit, VsoTfvc]}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/automation/automation_source_control_resource.go]
  - types: [azure:postgresql/flexibleServerVirtualEndpoint:FlexibleServerVirtualEndpoint]
    versions: ">=5.89"
    effect: phantom-replace
    each: type
    canonical: *listed
    values: {names: [ReadWrite]}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/postgres/postgresql_flexible_server_virtual_endpoint_resource.go]
  - types: [azure:containerservice/kubernetesClusterNodePool:KubernetesClusterNodePool]
    versions: ">=6.30"
    each: upgradeSettings.undrainableNodeBehavior
    canonical: *listed
    values: {names: [Cordon, Schedule]}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_cluster_node_pool_resource.go]
  - types: [azure:containerservice/kubernetesCluster:KubernetesCluster]
    versions: ">=6.30"
    each: defaultNodePool.upgradeSettings.undrainableNodeBehavior
    canonical: *listed
    values: {names: [Cordon, Schedule]}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_nodepool.go]
  - types: ["azure:core/*PolicyRemediation:*", azure:management/groupPolicyRemediation:GroupPolicyRemediation]
    versions: ">=6, <6.29"
    compare: policyDefinitionReferenceId
    when: differsOnlyInCase(self, output)
    cure: Spell the value as Azure does, or upgrade the provider.
    fix: {set: output, safe: true}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/CHANGELOG.md]
examples:
  bad:
    - {at: publicNetworkAccess, type: azure:appconfiguration/configurationStore:ConfigurationStore, inputs: {publicNetworkAccess: enabled}}
    - at: policyDefinitionReferenceId
      type: azure:core/subscriptionPolicyRemediation:SubscriptionPolicyRemediation
      version: 6.27.0
      inputs: {policyDefinitionReferenceId: DeployLogs}
      outputs: {policyDefinitionReferenceId: deploylogs}
    - {at: licenseType, type: azure:mssql/managedInstance:ManagedInstance, inputs: {licenseType: baseprice}}
    - {at: sourceControlType, type: azure:automation/sourceControl:SourceControl, inputs: {sourceControlType: Github}}
    - {at: type, type: azure:postgresql/flexibleServerVirtualEndpoint:FlexibleServerVirtualEndpoint, inputs: {type: readwrite}}
    - at: upgradeSettings.undrainableNodeBehavior
      type: azure:containerservice/kubernetesClusterNodePool:KubernetesClusterNodePool
      inputs: {upgradeSettings: {maxSurge: 10%, undrainableNodeBehavior: cordon}}
    - at: defaultNodePool.upgradeSettings.undrainableNodeBehavior
      type: azure:containerservice/kubernetesCluster:KubernetesCluster
      inputs: {defaultNodePool: {upgradeSettings: {maxSurge: 10%, undrainableNodeBehavior: schedule}}}
  good:
    - inputs: {publicNetworkAccess: Enabled}
      outputs: {sku: free}
    - note: Azure kept the program's spelling.
      type: azure:core/subscriptionPolicyRemediation:SubscriptionPolicyRemediation
      version: 6.27.0
      inputs: {policyDefinitionReferenceId: deploylogs}
      outputs: {policyDefinitionReferenceId: deploylogs}
