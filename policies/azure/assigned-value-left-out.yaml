title: A value that Azure assigned, and the program leaves out, is removed on every run
effect: phantom-update
versions: ">=6"
compare: .
when: "!(row.name in self) && !empty(output[row.name])"
cause: Azure filled this in, and the provider reads its absence from the program as a wish to clear it.
cure: Add `{property}` to `ignoreChanges`.
fix: {ignore: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cognitive/cognitive_deployment_resource_test.go]
table:
  - types: [azure:cognitive/deployment:Deployment]
    compare: model
    property: version
    values: {name: version}
  - types: [azure:appinsights/insights:Insights]
    versions: ">=6, <6.23"
    property: workspaceId
    values: {name: workspaceId}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/application_insights.html.markdown]
  - types: [azure:appservice/staticWebApp:StaticWebApp]
    versions: ">=6.15"
    effect: refresh-drift
    property: repositoryUrl
    values: {name: repositoryUrl}
    cause: A deployment from a pipeline records its repository on the app, and the provider plans to clear it.
    cure: Add `repositoryUrl` and `repositoryBranch` to `ignoreChanges`.
    fix: {ignore: [repositoryUrl, repositoryBranch]}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/static_web_app.html.markdown]
  - types: [azure:apimanagement/api:Api]
    when: "'import' in self && !has(self.description) && !empty(output.description)"
    property: description
    cause: The imported document sets the description, and the provider plans to clear it.
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/api_management_api.html.markdown]
  - types: [azure:arcmachine/extension:Extension]
    when: self.automaticUpgradeEnabled == false && !has(self.typeHandlerVersion) && !empty(output.typeHandlerVersion)
    property: typeHandlerVersion
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/arc_machine_extension.html.markdown]
  - types: [azure:mongocluster/mongoCluster:MongoCluster, azure:cosmosdb/mongoCluster:MongoCluster]
    effect: phantom-replace
    property: sourceServerId
    values: {name: sourceServerId}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/mongo_cluster.html.markdown]
  - types: [azure:stack/hciNetworkInterface:HciNetworkInterface]
    effect: phantom-replace
    property: macAddress
    values: {name: macAddress}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/stack_hci_network_interface.html.markdown]
  - types: [azure:stack/hciVirtualHardDisk:HciVirtualHardDisk]
    effect: phantom-replace
    property: storagePathId
    values: {name: storagePathId}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/stack_hci_virtual_hard_disk.html.markdown]
  - types: [azure:stack/hciLogicalNetwork:HciLogicalNetwork]
    effect: phantom-replace
    compare: subnet
    property: ipPools
    values: {name: ipPools}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/stack_hci_logical_network.html.markdown]
  - types: [azure:containerservice/kubernetesCluster:KubernetesCluster]
    versions: ">=6, <6.35"
    when: "!has(self.oidcIssuerEnabled) && output.oidcIssuerEnabled"
    property: oidcIssuerEnabled
    cause: From Kubernetes 1.34 on, Azure turns the issuer on by default, and this version plans to turn it off.
    cure: Set `oidcIssuerEnabled` to true, or upgrade the provider.
    fix: {upgrade: 6.35.0}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/CHANGELOG.md]
examples:
  bad:
    - at: model.version
      inputs: {model: {format: OpenAI, name: gpt-4o}}
      outputs: {model: {format: OpenAI, name: gpt-4o, version: "2024-08-06"}}
    - at: repositoryUrl
      type: azure:appservice/staticWebApp:StaticWebApp
      inputs: {name: site}
      outputs: {repositoryUrl: "https://example.com/site"}
    - at: description
      type: azure:apimanagement/api:Api
      inputs: {import: {contentFormat: openapi, contentValue: "openapi: 3.0.1"}}
      outputs: {description: Orders}
    - at: oidcIssuerEnabled
      type: azure:containerservice/kubernetesCluster:KubernetesCluster
      version: 6.33.0
      inputs: {kubernetesVersion: "1.34"}
      outputs: {oidcIssuerEnabled: true}
    - {at: workspaceId, type: azure:appinsights/insights:Insights, version: 6.22.0, inputs: {name: shop}, outputs: {workspaceId: logs}}
    - at: typeHandlerVersion
      type: azure:arcmachine/extension:Extension
      inputs: {automaticUpgradeEnabled: false}
      outputs: {typeHandlerVersion: 1.2.3}
    - {at: sourceServerId, type: azure:mongocluster/mongoCluster:MongoCluster, inputs: {createMode: PointInTimeRestore}, outputs: {sourceServerId: source}}
    - {at: macAddress, type: azure:stack/hciNetworkInterface:HciNetworkInterface, inputs: {name: nic}, outputs: {macAddress: "02:ec:01:0c:00:08"}}
    - {at: storagePathId, type: azure:stack/hciVirtualHardDisk:HciVirtualHardDisk, inputs: {name: disk}, outputs: {storagePathId: path}}
    - at: subnet.ipPools
      type: azure:stack/hciLogicalNetwork:HciLogicalNetwork
      inputs: {subnet: {ipAllocationMethod: Static}}
      outputs: {subnet: {ipAllocationMethod: Static, ipPools: [{start: 10.0.0.1, end: 10.0.0.9}]}}
  good:
    - inputs: {model: {format: OpenAI, name: gpt-4o, version: "2024-08-06"}}
      outputs: {name: chat}
    - type: azure:appservice/staticWebApp:StaticWebApp
      inputs: {name: site}
      outputs: {repositoryUrl: ""}
