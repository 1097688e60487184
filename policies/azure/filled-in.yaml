family: filled-in
proof: documented
table:
  - id: azure-container-environment-generated-group
    family: none
    title: A Container Apps environment with only Consumption profiles is replaced on every run
    types: [azure:containerapp/environment:Environment]
    versions: ">=5.89, <6.36"
    effect: phantom-replace
    when: >-
      has(self.infrastructureSubnetId) && !has(self.infrastructureResourceGroupName) && !empty(self.workloadProfiles)
      && self.workloadProfiles.all(p, p.workloadProfileType == 'Consumption')
    property: infrastructureResourceGroupName
    cause: Azure invents a name for the infrastructure group, and this version overlooks it only beside a dedicated profile.
    cure: Upgrade the provider, or set `{property}`. A deployed environment needs the name in its outputs, since any other replaces it.
    risks: [replaces-resource]
    fix: {upgrade: 6.36.0}
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/27481, https://github.com/hashicorp/terraform-provider-azurerm/pull/27502]
    examples:
      bad:
        - at: infrastructureResourceGroupName
          inputs: {infrastructureSubnetId: "${unknown}", workloadProfiles: [{name: Consumption, workloadProfileType: Consumption}]}
      good:
        - inputs: {infrastructureSubnetId: subnet, workloadProfiles: [{name: big, workloadProfileType: D4}]}
        - inputs: {workloadProfiles: [{name: Consumption, workloadProfileType: Consumption}]}
  - id: azure-event-subscription-batch-defaults
    title: An Event Grid subscription that leaves out the batch settings is updated on every run
    types: &subscriptions [azure:eventgrid/eventSubscription:EventSubscription, azure:eventgrid/systemTopicEventSubscription:SystemTopicEventSubscription]
    versions: ">=4"
    path: azureFunctionEndpoint.maxEventsPerBatch
    value: 1
    always: true
    given: {azureFunctionEndpoint: {preferredBatchSizeInKilobytes: 64}}
    fix: {safe: true}
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/10922, "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/eventgrid/event_subscription_schema.go#L129"]
  - id: azure-event-subscription-batch-defaults
    types: *subscriptions
    versions: ">=4"
    path: azureFunctionEndpoint.preferredBatchSizeInKilobytes
    value: 64
    always: true
    given: {azureFunctionEndpoint: {maxEventsPerBatch: 1}}
    fix: {safe: true}
  - {id: azure-event-subscription-batch-defaults, types: *subscriptions, versions: ">=4", path: webhookEndpoint.maxEventsPerBatch, value: 1}
  - {id: azure-event-subscription-batch-defaults, types: *subscriptions, versions: ">=4", path: webhookEndpoint.preferredBatchSizeInKilobytes, value: 64}
  - id: azure-defender-plan-without-subplan
    title: A Defender plan that names no subplan is replaced or updated on every run
    types: &plan [azure:securitycenter/subscriptionPricing:SubscriptionPricing]
    versions: ">=6.21"
    effect: phantom-replace
    path: subplan
    value: P2
    cause: &subplan Azure picks a subplan, and removing it forces a replacement.
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/securitycenter/security_center_subscription_pricing_resource.go#L85-L89", https://github.com/hashicorp/terraform-provider-azurerm/issues/18260, https://github.com/Azure/HubAndSpokeResearchEnclave/issues/237]
  - id: azure-defender-plan-without-subplan
    family: none
    types: *plan
    versions: ">=6.21"
    effect: phantom-replace
    when: self.tier == 'Standard' && self.resourceType in ['VirtualMachines', 'KeyVaults', 'Arm'] && !has(self.subplan)
    property: subplan
    cause: *subplan
    cure: Set `subplan`, to the value in the outputs if the plan is deployed, or add it to `ignoreChanges`.
    fix: {ignore: true}
    examples:
      bad: [{at: subplan, inputs: {tier: Standard, resourceType: KeyVaults}}]
      good: [{inputs: {tier: Standard, resourceType: AppServices}}]
  - {id: azure-defender-plan-without-subplan, types: *plan, versions: ">=5.33, <6.21", path: subplan, value: P2}
  - id: azure-defender-plan-without-subplan
    family: none
    types: *plan
    versions: ">=5.33, <6.21"
    effect: phantom-update
    when: self.tier == 'Standard' && self.resourceType in ['VirtualMachines', 'KeyVaults', 'Arm'] && !has(self.subplan)
    property: subplan
    cause: Azure picks a subplan, and the provider plans to remove it.
    cure: Set `subplan`, to the value in the outputs if the plan is deployed, or add it to `ignoreChanges`.
    fix: {ignore: true}
    examples:
      bad: [{at: subplan, inputs: {tier: Standard, resourceType: VirtualMachines}}]
      good: [{inputs: {tier: Free, resourceType: VirtualMachines}}]
  - id: azure-gateway-made-zone-redundant
    title: An application gateway that Azure spread over zones is replaced on every run
    types: [azure:network/applicationGateway:ApplicationGateway]
    versions: ">=5"
    effect: phantom-replace
    path: zones
    value: ["1", "2", "3"]
    cause: Azure has put gateways that name no zones into all of them, and removing the zones forces a replacement.
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/30129]
  - id: azure-public-ip-tagged-by-azure
    title: A public IP address that Azure has tagged is replaced on every run
    types: [azure:network/publicIp:PublicIp]
    versions: ">=5"
    effect: phantom-replace
    path: ipTags
    value: {FirstPartyUsage: /Unprivileged}
    cause: Some subscriptions put an IP tag on every new address, and removing it forces a replacement.
    proof: reported
    sources: [https://github.com/microsoft/edge-ai/pull/607, https://github.com/Azure/terraform-azurerm-avm-ptn-alz-connectivity-hub-and-spoke-vnet/pull/150]
  - id: azure-private-endpoint-zone-group-by-policy
    title: A private endpoint removes the DNS zone group that a policy added
    types: [azure:privatelink/endpoint:Endpoint]
    versions: ">=5"
    effect: refresh-drift
    path: privateDnsZoneGroup
    value: {name: deployedByPolicy}
    cause: Something outside the program, usually Azure Policy, links the endpoint to its DNS zone. An update removes the link, and the name stops resolving.
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/24681, https://github.com/aztfmod/terraform-azurerm-caf/issues/1204]
  - id: azure-cluster-defender-added-outside
    title: An AKS cluster turns off what Defender for Cloud turned on
    types: [azure:containerservice/kubernetesCluster:KubernetesCluster]
    versions: ">=5.20"
    effect: refresh-drift
    path: microsoftDefender
    value: {logAnalyticsWorkspaceId: default}
    cause: Defender for Cloud or a policy turns the sensor on, and an update turns it off again.
    proof: reported
    sources: [https://github.com/Azure/terraform-azurerm-aks/issues/495, https://github.com/hashicorp/terraform-provider-azurerm/issues/17663]
  - id: azure-cluster-defender-added-outside
    types: [azure:containerservice/kubernetesCluster:KubernetesCluster]
    versions: ">=5.20"
    effect: refresh-drift
    path: azurePolicyEnabled
    value: true
    cause: Defender for Cloud or a policy turns the Azure Policy add-on on, and an update turns it off again.
    proof: reported
  - id: azure-model-deployment-default-policy
    title: A model deployment that names no content policy is updated on every run
    types: [azure:cognitive/deployment:Deployment]
    versions: ">=5.54, <6.35"
    path: raiPolicyName
    value: Microsoft.DefaultV2
    cure: Upgrade the provider, or add `{property}` to `ignoreChanges`.
    fix: {upgrade: 6.35.0}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/32131]
  - id: azure-managed-instance-generated-login
    title: A SQL managed instance with Entra ID sign-in only is replaced on every run
    types: [azure:mssql/managedInstance:ManagedInstance]
    versions: ">=6.15, <6.25"
    family: none
    effect: phantom-replace
    when: self.azureActiveDirectoryAdministrator.azureadAuthenticationOnlyEnabled && !has(self.administratorLogin)
    property: administratorLogin
    cause: Azure generates an administrator login, and this version replaces the instance to remove it.
    cure: Upgrade the provider, or add `{property}` to `ignoreChanges`.
    fix: {upgrade: 6.25.0}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/30263]
    examples:
      bad: [{at: administratorLogin, inputs: {azureActiveDirectoryAdministrator: {azureadAuthenticationOnlyEnabled: true}}}]
      good: [{inputs: {administratorLogin: admin, azureActiveDirectoryAdministrator: {azureadAuthenticationOnlyEnabled: true}}}]
  - id: azure-network-address-space-from-pool
    title: A virtual network that takes its addresses from a pool is updated after it is created, and after each refresh
    types: [azure:network/virtualNetwork:VirtualNetwork]
    versions: ">=6.24, <6.25"
    family: none
    effect: refresh-drift
    when: "!empty(self.ipAddressPools) && !has(self.addressSpaces)"
    property: addressSpaces
    cause: Azure returns the range that the pool gave out, and this version plans to remove it.
    cure: Upgrade the provider, or add `{property}` to `ignoreChanges`.
    fix: {upgrade: 6.25.0}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/30073]
    examples:
      bad: [{at: addressSpaces, inputs: {ipAddressPools: [{id: pool, numberOfIpAddresses: "256"}]}}]
      good: [{inputs: {addressSpaces: [10.0.0.0/16]}}]
  - id: azure-role-policy-empty-approval-stage
    title: A role management policy without an approval stage is updated on every run
    types: [azure:pim/roleManagementPolicy:RoleManagementPolicy]
    versions: ">=5.81, <6.25"
    family: none
    effect: phantom-update
    each: activationRules
    when: "!has(self.approvalStage)"
    property: approvalStage
    cause: Azure adds an empty approval stage, and this version plans to remove it.
    cure: Upgrade the provider, or add `{property}` to `ignoreChanges`.
    fix: {upgrade: 6.25.0}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/29084]
    examples:
      bad: [{at: activationRules.approvalStage, inputs: {activationRules: {maximumDuration: PT1H}}}]
      good: [{inputs: {scope: /subscriptions/0}}]
  - id: azure-spark-pool-node-count-filled-in
    title: A Spark pool that scales by itself is updated on every run
    types: [azure:synapse/sparkPool:SparkPool]
    versions: ">=5, <5.89"
    path: nodeCount
    value: 3
    when: has(inputs.autoScale)
    given: {autoScale: {minNodeCount: 3, maxNodeCount: 5}}
    cure: Upgrade the provider, or add `{property}` to `ignoreChanges`.
    fix: {upgrade: 5.89.0}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/26953]
  - id: azure-compute-cluster-managed-subnet
    title: A machine learning cluster in a managed network is replaced on every run
    types: [azure:machinelearning/computeCluster:ComputeCluster]
    versions: ">=5, <6.19"
    effect: phantom-replace
    path: subnetResourceId
    value: subnet
    cure: Upgrade the provider, or add `{property}` to `ignoreChanges`.
    fix: {upgrade: 6.19.0}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/28673]
  - id: azure-function-package-set-by-deployment
    title: A function app removes the package setting that a deployment tool added
    types: [azure:appservice/linuxFunctionApp:LinuxFunctionApp, azure:appservice/linuxFunctionAppSlot:LinuxFunctionAppSlot]
    versions: ">=5.70"
    effect: refresh-drift
    path: appSettings.WEBSITE_RUN_FROM_PACKAGE
    value: "https://example.com/app.zip"
    cause: A deployment tool points this setting at the code, and an update removes it, which takes the functions away.
    cure: >-
      Add `{property}` to `ignoreChanges`, and refresh before you update the app, since a stale value can bring back
      older code. Do not set it in the program, which would undo each later deployment.
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/24848]
  - id: azure-gateway-probe-default-match
    title: An application gateway whose probe has no `match` is updated on every run
    types: [azure:network/applicationGateway:ApplicationGateway]
    versions: ">=6, <6.33"
    path: probes[*].match
    value: {statusCodes: [200-399]}
    always: true
    when: self.protocol in ['Http', 'Https']
    given: {probes: [{protocol: Https}]}
    cause: Azure gives the probe the status codes 200 to 399, and this version takes it for another probe.
    cure: 'Set `match: {statusCodes: ["200-399"]}`, or upgrade the provider.'
    fix: {safe: true}
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/31111, https://github.com/hashicorp/terraform-provider-azurerm/pull/30303]
  - id: azure-gateway-connection-generated-key
    title: A gateway connection without a shared key is updated on every run
    types: [azure:network/vpnGatewayConnection:VpnGatewayConnection]
    versions: ">=5.89, <6.25"
    path: vpnLinks[*].sharedKey
    value: generated
    cure: Upgrade the provider, or add `{property}` to `ignoreChanges`.
    fix: {upgrade: 6.25.0}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/30152]
  - id: azure-vm-identity-added-by-policy
    title: A virtual machine removes the identity that a policy gave it
    types: [azure:compute/linuxVirtualMachine:LinuxVirtualMachine, azure:compute/windowsVirtualMachine:WindowsVirtualMachine]
    versions: ">=5"
    effect: refresh-drift
    path: identity
    value: {type: SystemAssigned}
    cause: Azure Policy gives machines an identity for its guest configuration and monitoring agents, and an update takes it away.
    cure: Declare the identity that the outputs show, or add `identity` to `ignoreChanges`.
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/9464, https://github.com/Azure/azure-policy/issues/1061]
  - id: azure-disk-encrypted-by-extension
    title: A managed disk that Azure Disk Encryption has encrypted loses its key or is replaced
    types: [azure:compute/managedDisk:ManagedDisk]
    versions: ">=5"
    effect: refresh-drift
    severity: high
    path: encryptionSettings
    value: {diskEncryptionKey: {secretUrl: "https://example.vault.azure.net/secrets/disk/1", sourceVaultId: vault}}
    cause: The encryption extension records its key on the disk, and after a refresh the provider plans to remove it. In version 6 and early releases of 5, that replaces the disk, with the loss of its data.
    cure: Add `{property}` to `ignoreChanges`.
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/compute/managed_disk_resource.go#L311-L315"]
