# Values that Azure, or one of its services, changes or adds after the deployment.
effect: refresh-drift
proof: documented
cure: Add `{property}` to `ignoreChanges`.
table:
  - id: azure-event-hub-capacity-under-auto-inflate
    title: An Event Hubs namespace plans to undo auto-inflate
    types: [azure:eventhub/eventHubNamespace:EventHubNamespace]
    versions: ">=4"
    when: self.autoInflateEnabled && self.maximumThroughputUnits > self.?capacity.orValue(1)
    property: capacity
    symptom: once the namespace has inflated, a refresh will plan the old capacity back.
    cause: Auto-inflate raises the capacity, and after a refresh the provider plans to lower it again, to 1 if it is left out.
    cure: >-
      Add `{property}` to `ignoreChanges`, and refresh before you update the namespace, since every update sends the
      capacity that the state holds.
    fix: {ignore: true}
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/32391, https://github.com/hashicorp/terraform-provider-azurerm/issues/6929]
    examples:
      bad: [{at: capacity, inputs: {autoInflateEnabled: true, maximumThroughputUnits: 10, capacity: 1}}]
      good: [{inputs: {autoInflateEnabled: false, capacity: 2}}]
  - id: azure-storage-size-under-auto-grow
    title: A flexible server whose storage has grown plans to shrink it
    types: [azure:postgresql/flexibleServer:FlexibleServer]
    versions: ">=5.50"
    severity: high
    when: self.autoGrowEnabled && has(self.storageMb)
    property: storageMb
    symptom: once the storage has grown, a refresh will plan the old size back.
    cause: Auto-grow enlarges the storage, which cannot shrink. After a refresh, version 6.23 and later plan to replace the server, with the loss of its data.
    cure: Add `storageMb` to `ignoreChanges`, and `storageTier` too if it is set.
    fix: {ignore: [storageMb, storageTier]}
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/29463, "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/postgres/postgresql_flexible_server_resource.go#L427-L430", "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.80.0/internal/services/mysql/mysql_flexible_server_resource.go#L344-L346"]
    examples:
      bad: [{at: storageMb, inputs: {autoGrowEnabled: true, storageMb: 32768}}]
      good: [{inputs: {autoGrowEnabled: false, storageMb: 32768}}]
  - id: azure-storage-size-under-auto-grow
    types: [azure:mysql/flexibleServer:FlexibleServer]
    versions: ">=5.69"
    severity: high
    compare: storage.sizeGb
    when: self < output && inputs.storage.?autoGrowEnabled.orValue(true)
    cause: Auto-grow has enlarged the storage, which cannot shrink, so the provider plans to replace the server, with the loss of its data.
    fix: {ignore: true}
    examples:
      bad: [{at: storage.sizeGb, inputs: {storage: {sizeGb: 20}}, outputs: {storage: {sizeGb: 25}}}]
  - id: azure-subnet-endpoint-added-for-postgresql
    title: A subnet removes the storage endpoint that a PostgreSQL flexible server added
    types: [azure:network/subnet:Subnet]
    versions: ">=5, <7"
    when: "items(self.?serviceEndpoints).all(name, !name.startsWith('Microsoft.Storage'))"
    property: serviceEndpoints
    rival:
      types: [azure:postgresql/flexibleServer:FlexibleServer]
      join: [{refers: delegatedSubnetId}]
    cause: Azure adds `Microsoft.Storage` to the server's subnet, and after a refresh the provider plans to remove it.
    cure: Add `Microsoft.Storage` to `serviceEndpoints`.
    fix: {set: "items(self.?serviceEndpoints) + ['Microsoft.Storage']"}
    proof: reported
    sources: [https://github.com/langchain-ai/terraform/pull/179, https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/postgresql_flexible_server.html.markdown]
    examples:
      bad:
        - at: serviceEndpoints
          inputs: {name: db}
          others: &server [{name: server, type: azure:postgresql/flexibleServer:FlexibleServer, inputs: {delegatedSubnetId: "${subject.id}"}}]
      good: [{inputs: {name: db, serviceEndpoints: [Microsoft.Storage]}, others: *server}]
  - id: azure-web-test-hidden-link-tag
    title: A classic web test is updated on every run for a tag that the provider adds
    types: [azure:appinsights/webTest:WebTest]
    versions: ">=4"
    effect: phantom-update
    when: "self.?tags.orValue({}).all(name, !name.startsWith('hidden-link:'))"
    property: tags
    cause: The provider links the test to Application Insights with a `hidden-link` tag, reads that back, and plans to remove it.
    cure: Add `tags` to `ignoreChanges`, or set the tag `hidden-link:ID` to `Resource`, where ID is `applicationInsightsId`.
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/applicationinsights/application_insights_web_test_resource.go#L175-L176", "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/applicationinsights/application_insights_web_test_resource_test.go#L150"]
    examples:
      bad: [{at: tags, inputs: {kind: ping}}]
      good: [{inputs: {kind: ping, tags: {"hidden-link:/subscriptions/0/components/shop": Resource}}}]
  - id: azure-storage-access-added-by-defender
    title: A storage account removes the access that Defender's malware scanner added
    types: [azure:storage/account:Account]
    versions: ">=5"
    compare: networkRules
    when: >-
      output.privateLinkAccesses.exists(a, a.endpointResourceId.matches('(?i)/Microsoft.Security/datascanners/'))
      && items(self.?privateLinkAccesses).all(a, !a.endpointResourceId.matches('(?i)/Microsoft.Security/datascanners/'))
    property: privateLinkAccesses
    cause: Defender for Storage lets its scanner through the firewall, and an update shuts it out again.
    cure: >-
      List the scanner in `{property}` as the outputs do. Or add that to `ignoreChanges`, which also hides your own
      edits, such as taking another resource's access away.
    fix: {ignore: true}
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/26019]
    examples:
      bad:
        - at: networkRules.privateLinkAccesses
          inputs: {networkRules: {defaultAction: Deny}}
          outputs:
            networkRules:
              defaultAction: Deny
              privateLinkAccesses: [{endpointResourceId: /subscriptions/0/providers/Microsoft.Security/datascanners/storageDataScanner}]
      good: [{inputs: {networkRules: {defaultAction: Deny}}, outputs: {networkRules: {defaultAction: Deny, privateLinkAccesses: []}}}]
  - id: azure-scale-set-tags-of-devops-pool
    title: A scale set removes the tags of the Azure DevOps pool that runs it
    types:
      - azure:compute/linuxVirtualMachineScaleSet:LinuxVirtualMachineScaleSet
      - azure:compute/windowsVirtualMachineScaleSet:WindowsVirtualMachineScaleSet
    versions: ">=5"
    compare: .
    when: "'__AzureDevOpsElasticPool' in output.tags && !('__AzureDevOpsElasticPool' in self.?tags.orValue({}))"
    property: tags.__AzureDevOpsElasticPool
    cause: Azure DevOps tags the scale set of an agent pool and sets its size, and an update undoes both.
    cure: Add `tags.__AzureDevOpsElasticPool`, `tags.__AzureDevOpsElasticPoolTimeStamp` and `instances` to `ignoreChanges`.
    fix: {ignore: [tags.__AzureDevOpsElasticPool, tags.__AzureDevOpsElasticPoolTimeStamp, instances]}
    proof: reported
    sources: ["https://github.com/pagopa/terraform-azurerm-v4/blob/9a7698a789bf26a75ae83ff854322c62c9020652/azure_devops_agent/main.tf"]
    examples:
      bad: [{at: tags.__AzureDevOpsElasticPool, inputs: {name: agents}, outputs: {tags: {__AzureDevOpsElasticPool: linux}}}]
      good: [{inputs: {tags: {team: shop}}, outputs: {uniqueId: "1"}}]
  - id: azure-model-deployment-upgraded
    title: A model deployment plans to undo Azure's upgrade of its model
    types: [azure:cognitive/deployment:Deployment]
    versions: ">=5.68"
    compare: model.version
    when: &upgraded self < output && inputs.?versionUpgradeOption.orValue('') != 'NoAutoUpgrade'
    cause: &moves By default Azure moves a deployment to each new default version, and the provider plans to go back.
    cure: Add `{property}` to `ignoreChanges`. To stay on one version until it is retired, set `versionUpgradeOption` to `OnceCurrentVersionExpired`.
    fix: {ignore: true}
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cognitive/cognitive_deployment_resource.go#L176-L185"]
    examples:
      bad: [{at: model.version, inputs: {model: {version: "2024-05-13"}}, outputs: {model: {version: "2024-08-06"}}}]
      good: [{inputs: {model: {version: "2024-08-06"}}, outputs: {name: chat}}]
  # These versions replace the deployment when `versionUpgradeOption` changes.
  - id: azure-model-deployment-upgraded
    types: [azure:cognitive/deployment:Deployment]
    versions: ">=5.56, <5.68"
    compare: model.version
    when: *upgraded
    cause: *moves
    fix: {ignore: true}
    examples:
      bad: [{at: model.version, inputs: {model: {version: "0301"}}, outputs: {model: {version: "0613"}}}]
  - id: azure-vm-agent-updates-turned-on
    title: A virtual machine plans to turn off agent updates on every run
    types: [azure:compute/linuxVirtualMachine:LinuxVirtualMachine, azure:compute/windowsVirtualMachine:WindowsVirtualMachine]
    versions: ">=5.68, <6.23"
    effect: phantom-update
    compare: .
    when: "!self.?vmAgentPlatformUpdatesEnabled.orValue(false) && output.vmAgentPlatformUpdatesEnabled"
    property: vmAgentPlatformUpdatesEnabled
    cause: Azure now decides this setting itself, and this version compares it with a default of false.
    cure: Upgrade the provider and leave out `{property}`, or add it to `ignoreChanges`.
    fix: {upgrade: 6.23.0}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/29211]
    examples:
      bad: [{at: vmAgentPlatformUpdatesEnabled, inputs: {vmAgentPlatformUpdatesEnabled: false}, outputs: {vmAgentPlatformUpdatesEnabled: true}}]
      good: [{inputs: {vmAgentPlatformUpdatesEnabled: false}, outputs: {virtualMachineId: "1"}}]
  - id: azure-diagnostic-categories-left-out
    title: A diagnostic setting that lists only some categories is updated again and again
    types: &setting [azure:monitoring/diagnosticSetting:DiagnosticSetting]
    versions: ">=5.88, <7"
    each: metrics
    when: &partial "!empty(self) && !hasUnknown(self) && ['Capacity', 'Transaction'].exists(name, self.all(m, m.category != name))"
    rival: &storage
      types: [azure:storage/account:Account]
      join: [{uses: targetResourceId}]
    cause: &two Azure returns every category of the target, also those that are off. Storage has `Capacity` and `Transaction`.
    cure: &both "List both in `metrics`, with `enabled: false` on one that you do not want."
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/8275, "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssql/mssql_database_extended_auditing_policy_resource_test.go#L571"]
    examples:
      bad:
        - at: metrics
          inputs: {targetResourceId: "${account.id}", metrics: [{category: Transaction, enabled: true}]}
          others: &account [{name: account, type: azure:storage/account:Account, inputs: {name: shop}}]
      good:
        - inputs: {targetResourceId: "${account.id}", metrics: [{category: Capacity, enabled: false}, {category: Transaction, enabled: true}]}
          others: *account
  # Before 5.88 a set is stored as it was read, so no refresh is needed.
  - id: azure-diagnostic-categories-left-out
    types: *setting
    versions: ">=4, <5.88"
    effect: phantom-update
    each: metrics
    when: *partial
    rival: *storage
    cause: *two
    cure: *both
    proof: reported
    examples:
      bad: [{at: metrics, inputs: {targetResourceId: "${account.id}", metrics: [{category: Transaction, enabled: true}]}, others: *account}]
  - id: azure-diagnostic-categories-left-out
    types: *setting
    versions: ">=5.88, <7"
    compare: metrics
    when: &categories "!empty(self) && output.exists(stored, self.all(m, m.category != stored.category))"
    cause: &every Azure returns every category of the target, also those that are off, and the provider plans to remove them.
    cure: &list "List every category that the outputs show, with `enabled: false` on those that you do not want."
    examples:
      bad: [{at: metrics, inputs: {metrics: [{category: Basic}]}, outputs: {metrics: [{category: Basic}, {category: WorkloadManagement, enabled: false}]}}]
  - id: azure-diagnostic-categories-left-out
    types: *setting
    versions: ">=4, <5.88"
    effect: phantom-update
    compare: metrics
    when: *categories
    cause: *every
    cure: *list
    examples:
      bad: [{at: metrics, inputs: {metrics: [{category: Basic}]}, outputs: {metrics: [{category: Basic}, {category: WorkloadManagement, enabled: false}]}}]
  - id: azure-diagnostic-categories-left-out
    types: *setting
    versions: ">=4, <6"
    effect: phantom-update
    compare: logs
    when: *categories
    cause: *every
    cure: *list
    examples:
      bad: [{at: logs, version: 5.20.0, inputs: {logs: [{category: Errors}]}, outputs: {logs: [{category: Errors}, {category: Blocks, enabled: false}]}}]
  - id: azure-defender-extension-gains-properties
    title: A Defender plan is updated again and again for properties that Azure gave an extension
    types: [azure:securitycenter/subscriptionPricing:SubscriptionPricing]
    versions: ">=5.88"
    compare: extensions
    when: &gained >-
      self.exists(a, output.exists(b, a.name == b.name
      && b.?additionalExtensionProperties.orValue({}).exists(name, !(name in a.?additionalExtensionProperties.orValue({})))))
    cause: &fills Azure fills in an extension's `additionalExtensionProperties`, and the provider plans to remove them.
    cure: &give Give each extension the `additionalExtensionProperties` that the outputs show.
    proof: reported
    sources: [https://github.com/Azure/terraform-azure-mdc-defender-plans-azure/issues/111]
    examples:
      bad: &extension
        - at: extensions
          inputs: {extensions: [{name: OnUploadMalwareScanning}]}
          outputs: {extensions: [{name: OnUploadMalwareScanning, additionalExtensionProperties: {BlobScanResultsOptions: BlobIndexTags}}]}
      good: [{inputs: {extensions: [{name: SensitiveDataDiscovery}]}, outputs: {tier: Standard}}]
  - id: azure-defender-extension-gains-properties
    types: [azure:securitycenter/subscriptionPricing:SubscriptionPricing]
    versions: ">=5.49, <5.88"
    effect: phantom-update
    compare: extensions
    when: *gained
    cause: *fills
    cure: *give
    proof: reported
    examples: {bad: *extension}
  - id: azure-provider-registration-other-features
    title: A resource provider registration plans to remove features that the program does not list
    types: [azure:core/resourceProviderRegistration:ResourceProviderRegistration]
    versions: ">=5.88"
    compare: .
    when: &unlisted output.features.exists(stored, items(self.?features).all(f, f.name != stored.name))
    property: features
    cause: &reads The provider reads every feature that the subscription has ever registered. An update unregisters those that are not listed, and reads them again.
    cure: &features List every feature that the outputs show, or add `features` to `ignoreChanges`.
    fix: {ignore: true}
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/25752, "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/resource/resource_provider_registration_resource.go#L287-L291"]
    examples:
      bad: &feature [{at: features, inputs: {name: Microsoft.Compute}, outputs: {features: [{name: EncryptionAtHost, registered: false}]}}]
      good: [{inputs: {name: Microsoft.Compute}, outputs: {features: []}}]
  - id: azure-provider-registration-other-features
    types: [azure:core/resourceProviderRegistration:ResourceProviderRegistration]
    versions: ">=5, <5.88"
    effect: phantom-update
    compare: .
    when: *unlisted
    property: features
    cause: *reads
    cure: *features
    fix: {ignore: true}
    proof: reported
    examples: {bad: *feature}
  - id: azure-event-hub-deny-without-rules
    title: An Event Hubs namespace that denies by default and has no rules is updated on every run
    types: [azure:eventhub/eventHubNamespace:EventHubNamespace]
    versions: ">=5"
    effect: phantom-update
    each: networkRulesets
    when: self.defaultAction == 'Deny' && empty(self.?ipRules) && empty(self.?virtualNetworkRules)
    property: defaultAction
    cause: Azure stores `Allow` when there is no IP rule and no network rule, so this `Deny` shuts nobody out.
    cure: Add the rules that should hold. For private access only, set `publicNetworkAccessEnabled` to false on the namespace and in `networkRulesets`, and add `{property}` to `ignoreChanges`.
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/18256, https://github.com/hashicorp/terraform-provider-azurerm/pull/33216]
    examples:
      bad: [{at: networkRulesets.defaultAction, inputs: {networkRulesets: {defaultAction: Deny}}}]
      good: [{inputs: {networkRulesets: {defaultAction: Deny, ipRules: [{ipMask: 192.0.2.0/24}]}}}]
