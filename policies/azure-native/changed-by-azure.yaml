# A refresh copies into the inputs whatever has changed in Azure since the last deployment.
effect: refresh-drift
proof: documented
versions: ">=2"
cure: Add `{property}` to `ignoreChanges`, and refresh before you update. That also hides later edits to it.
table:
  - id: azure-native-node-count-under-autoscaling
    title: A fixed `count` fights the AKS autoscaler
    types: ["azure-native:containerservice*:AgentPool"]
    when: &scales self.enableAutoScaling && has(self.count) && self.minCount != self.maxCount
    property: count
    cause: &count The autoscaler changes the count, a refresh copies it into the inputs, and the next run plans to set it back.
    fix: {ignore: true}
    sources: [&read https://github.com/pulumi/pulumi-azure-native/blob/5c4a0fc7193e10848575c98827a0cd2b0fa35697/provider/pkg/provider/provider.go, https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/kubernetes_cluster_node_pool.html.markdown]
    examples:
      bad: [{at: count, type: azure-native:containerservice:AgentPool, inputs: {enableAutoScaling: true, count: 1, minCount: 1, maxCount: 5}}]
      good: [{type: azure-native:containerservice:AgentPool, inputs: {enableAutoScaling: false, count: 3}}]
  - id: azure-native-node-count-under-autoscaling
    types: ["azure-native:containerservice*:ManagedCluster"]
    each: agentPoolProfiles[*]
    when: *scales
    property: count
    cause: *count
    fix: {ignore: true}
    examples:
      bad:
        - at: agentPoolProfiles[0].count
          type: azure-native:containerservice:ManagedCluster
          inputs: {agentPoolProfiles: [{enableAutoScaling: true, count: 1, minCount: 1, maxCount: 5}]}
  - id: azure-native-capacity-under-auto-inflate
    title: An Event Hubs namespace plans to undo auto-inflate
    types: ["azure-native:eventhub*:Namespace"]
    each: sku.capacity
    when: inputs.isAutoInflateEnabled && inputs.maximumThroughputUnits > self
    symptom: once the namespace has inflated, a refresh will plan the old capacity back.
    cause: Auto-inflate raises the capacity, a refresh copies it into the inputs, and the next run plans to lower it again.
    fix: {ignore: true}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/32391, *read]
    examples:
      bad: [{at: sku.capacity, type: azure-native:eventhub:Namespace, inputs: {isAutoInflateEnabled: true, maximumThroughputUnits: 10, sku: {capacity: 1}}}]
      good: [{type: azure-native:eventhub:Namespace, inputs: {isAutoInflateEnabled: false, sku: {capacity: 1}}}]
  - id: azure-native-storage-size-under-auto-grow
    title: A flexible server whose storage has grown plans to shrink it
    types: ["azure-native:dbforpostgresql*:Server"]
    each: storage.storageSizeGB
    when: inputs.storage.autoGrow == 'Enabled'
    symptom: once the storage has grown, a refresh will plan the old size back.
    cause: Auto-grow enlarges the storage, a refresh copies the size into the inputs, and the next run plans a smaller one, which Azure cannot give.
    fix: {ignore: true}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/29463, *read]
    examples:
      bad: [{at: storage.storageSizeGB, type: azure-native:dbforpostgresql:Server, inputs: {storage: {autoGrow: Enabled, storageSizeGB: 32}}}]
      good: [{type: azure-native:dbforpostgresql:Server, inputs: {storage: {autoGrow: Disabled, storageSizeGB: 32}}}]
  - id: azure-native-subnet-endpoint-added-for-postgresql
    title: A subnet removes the storage endpoint that a PostgreSQL flexible server added
    types: ["azure-native:network*:Subnet"]
    when: "items(self.?serviceEndpoints).all(e, !e.service.startsWith('Microsoft.Storage'))"
    property: serviceEndpoints
    rival:
      types: ["azure-native:dbforpostgresql*:Server"]
      join: [{refers: network.delegatedSubnetResourceId}]
      # The dependency is known only for the whole of `network`.
      pair: "!empty(inputs.delegations)"
    cause: Azure adds `Microsoft.Storage` to the server's subnet, a refresh copies it into the inputs, and the next run plans to remove it.
    cure: 'Add `{service: "Microsoft.Storage"}` to `serviceEndpoints`.'
    sources: [https://github.com/langchain-ai/terraform/pull/179, *read]
    examples:
      bad:
        - at: serviceEndpoints
          type: azure-native:network:Subnet
          inputs: {delegations: &postgresql [{serviceName: Microsoft.DBforPostgreSQL/flexibleServers}]}
          others: &server [{name: server, type: azure-native:dbforpostgresql:Server, inputs: {network: {delegatedSubnetResourceId: "${subject.id}"}}}]
      good: [{type: azure-native:network:Subnet, inputs: {delegations: *postgresql, serviceEndpoints: [{service: Microsoft.Storage}]}, others: *server}]
  - id: azure-native-storage-size-under-auto-grow
    types: ["azure-native:dbformysql*:Server"]
    compare: storage.storageSizeGB
    when: self < output && inputs.storage.?autoGrow.orValue('') != 'Disabled'
    cause: Auto-grow has enlarged the storage, and after a refresh each run plans a smaller size, which Azure cannot give.
    fix: {ignore: true}
    examples:
      bad: [{at: storage.storageSizeGB, type: azure-native:dbformysql:Server, inputs: {storage: {autoGrow: Enabled, storageSizeGB: 20}}, outputs: {storage: {storageSizeGB: 25}}}]
  - id: azure-native-hidden-link-tags
    title: A web app removes the Application Insights tags that Azure keeps adding
    types: ["azure-native:web*:WebApp", "azure-native:web*:WebAppSlot"]
    compare: .
    when: >-
      'hidden-link: /app-insights-resource-id' in output.tags
      && !('hidden-link: /app-insights-resource-id' in self.?tags.orValue({}))
    property: 'tags["hidden-link: /app-insights-resource-id"]'
    cause: Azure tags an app that reports to Application Insights, a refresh copies the tags into the inputs, and the next run plans to remove them.
    cure: Add each `hidden-link` tag to `ignoreChanges`. If the program sets no `tags`, ignore `tags` itself, since Pulumi refuses a path into a missing map.
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/16569, *read]
    examples:
      bad:
        - at: 'tags["hidden-link: /app-insights-resource-id"]'
          type: azure-native:web:WebApp
          inputs: {tags: {team: web}}
          outputs: {tags: {team: web, "hidden-link: /app-insights-resource-id": example}}
      good: [{type: azure-native:web:WebApp, inputs: {tags: {team: web}}, outputs: {state: Running}}]
  - id: azure-native-model-deployment-upgraded
    title: A model deployment plans to undo Azure's upgrade of its model
    types: ["azure-native:cognitiveservices*:Deployment"]
    compare: properties.model.version
    when: self < output && inputs.properties.?versionUpgradeOption.orValue('') != 'NoAutoUpgrade'
    cause: Azure moves the deployment to a newer version, a refresh copies that into the inputs, and the next run plans to go back.
    fix: {ignore: true}
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cognitive/cognitive_deployment_resource.go#L176-L185", *read]
    examples:
      bad:
        - at: properties.model.version
          type: azure-native:cognitiveservices:Deployment
          inputs: {properties: {model: {version: "2024-05-13"}}}
          outputs: {properties: {model: {version: "2024-08-06"}}}
      good: [{type: azure-native:cognitiveservices:Deployment, inputs: {properties: {model: {version: "2024-08-06"}}}, outputs: {name: chat}}]
