title: An inline list and a standalone resource undo each other
effect: refresh-drift
versions: ">=3"
cause: The inline value claims all of them, so once a refresh has read what the other resource added, an update removes it.
cure: >-
  Leave out `{property}`, import its entries as standalone resources, and refresh before each update, which can remove
  what the state lacks. Or declare them all inline, and drop the standalone ones with `pulumi state delete` so that they
  stay in Azure.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/network_security_group.html.markdown]
table:
  - types: [azure:network/networkSecurityGroup:NetworkSecurityGroup]
    each: securityRules
    rival:
      types: [azure:network/networkSecurityRule:NetworkSecurityRule]
      join: [{refers: networkSecurityGroupName}]
  - types: [azure:network/virtualNetwork:VirtualNetwork]
    each: subnets
    rival:
      types: [azure:network/subnet:Subnet]
      join: [{refers: virtualNetworkName}]
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/virtual_network.html.markdown]
  - types: [azure:network/virtualNetwork:VirtualNetwork]
    each: dnsServers
    rival:
      types: [azure:network/virtualNetworkDnsServers:VirtualNetworkDnsServers]
      join: [{refers: virtualNetworkId}]
      pair: self != items(rival.?dnsServers)
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/virtual_network.html.markdown]
  - types: [azure:network/routeTable:RouteTable]
    each: routes
    rival:
      types: [azure:network/route:Route]
      join: [{refers: routeTableName}]
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/route_table.html.markdown]
  - types: [azure:keyvault/keyVault:KeyVault]
    each: accessPolicies
    rival:
      types: [azure:keyvault/accessPolicy:AccessPolicy]
      join: [{refers: keyVaultId}]
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/key_vault_access_policy.html.markdown]
  - types: [azure:storage/account:Account]
    each: networkRules
    rival:
      types: [azure:storage/accountNetworkRules:AccountNetworkRules]
      join: [{refers: storageAccountId}]
      # A list that the block leaves out keeps what the account has, except for the private links.
      pair: >-
        self.defaultAction != rival.defaultAction || empty(self.?privateLinkAccesses) != empty(rival.?privateLinkAccessRules)
        || ['bypasses', 'ipRules', 'virtualNetworkSubnetIds'].exists(k, k in self && k in rival && !same(self[k], rival[k]))
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/storage_account_network_rules.html.markdown]
  - types: [azure:apimanagement/service:Service]
    each: hostnameConfiguration
    rival:
      types: [azure:apimanagement/customDomain:CustomDomain]
      join: [{refers: apiManagementId}]
    cure: >-
      Leave out `{property}` and use only standalone resources, importing the deployed ones. On version 4, also put it
      in `ignoreChanges`, or the host names are removed. Or declare them all inline, and drop the standalone ones with
      `pulumi state delete`, which keeps them in Azure.
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/api_management_custom_domain.html.markdown]
  - types: [azure:compute/virtualMachine:VirtualMachine]
    each: storageDataDisks
    when: "!empty(self)"
    rival:
      types: [azure:compute/dataDiskAttachment:DataDiskAttachment]
      join: [{refers: virtualMachineId}]
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/virtual_machine_data_disk_attachment.html.markdown]
  - types: [azure:iot/ioTHub:IoTHub]
    each: routes
    rival:
      types: [azure:iot/route:Route]
      join: [{refers: iothubName}]
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/iothub.html.markdown]
  - types: [azure:iot/ioTHub:IoTHub]
    each: enrichments
    rival:
      types: [azure:iot/enrichment:Enrichment]
      join: [{refers: iothubName}]
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/iothub.html.markdown]
  - types: [azure:iot/ioTHub:IoTHub]
    each: fallbackRoute
    rival:
      types: [azure:iot/fallbackRoute:FallbackRoute]
      join: [{refers: iothubName}]
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/iothub.html.markdown]
  - types: [azure:iot/ioTHub:IoTHub]
    each: endpoints
    rival:
      types: ["azure:iot/endpoint*"]
      join: [{refers: iothubId}]
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/iothub.html.markdown]
examples:
  bad:
    - at: securityRules
      inputs: {name: web, securityRules: [{name: ssh, priority: 200}]}
      others:
        - name: metrics
          type: azure:network/networkSecurityRule:NetworkSecurityRule
          inputs: {networkSecurityGroupName: "${subject.name}", priority: 210}
    - at: accessPolicies
      note: an empty list claims them too
      type: azure:keyvault/keyVault:KeyVault
      inputs: {name: vault, accessPolicies: []}
      others:
        - {name: reader, type: azure:keyvault/accessPolicy:AccessPolicy, inputs: {keyVaultId: "${subject.id}"}}
    - at: endpoints
      type: azure:iot/ioTHub:IoTHub
      inputs: {name: hub, endpoints: [{name: archive, type: AzureIotHub.StorageContainer}]}
      others:
        - {name: events, type: azure:iot/endpointEventhub:EndpointEventhub, inputs: {iothubId: "${subject.id}"}}
    - at: subnets
      type: azure:network/virtualNetwork:VirtualNetwork
      inputs: {name: core, subnets: [{name: web}]}
      others: [{name: other, type: azure:network/subnet:Subnet, inputs: {virtualNetworkName: "${subject.name}"}}]
    - at: dnsServers
      type: azure:network/virtualNetwork:VirtualNetwork
      inputs: {dnsServers: [10.0.0.4]}
      others: [{name: other, type: azure:network/virtualNetworkDnsServers:VirtualNetworkDnsServers, inputs: {virtualNetworkId: "${subject.id}", dnsServers: [10.0.0.5]}}]
    - at: routes
      type: azure:network/routeTable:RouteTable
      inputs: {name: out, routes: [{name: internet}]}
      others: [{name: other, type: azure:network/route:Route, inputs: {routeTableName: "${subject.name}"}}]
    - at: networkRules
      type: azure:storage/account:Account
      inputs: {networkRules: {defaultAction: Deny}}
      others: [{name: other, type: azure:storage/accountNetworkRules:AccountNetworkRules, inputs: {storageAccountId: "${subject.id}", defaultAction: Allow}}]
    - at: networkRules
      type: azure:storage/account:Account
      inputs: {networkRules: {defaultAction: Deny, ipRules: [192.0.2.1]}}
      others: [{name: other, type: azure:storage/accountNetworkRules:AccountNetworkRules, inputs: {storageAccountId: "${subject.id}", defaultAction: Deny, ipRules: [192.0.2.1, 192.0.2.2]}}]
    - at: hostnameConfiguration
      type: azure:apimanagement/service:Service
      inputs: {hostnameConfiguration: {proxies: [{hostName: api.example.com}]}}
      others: [{name: other, type: azure:apimanagement/customDomain:CustomDomain, inputs: {apiManagementId: "${subject.id}"}}]
    - at: storageDataDisks
      type: azure:compute/virtualMachine:VirtualMachine
      inputs: {storageDataDisks: [{name: data}]}
      others: [{name: other, type: azure:compute/dataDiskAttachment:DataDiskAttachment, inputs: {virtualMachineId: "${subject.id}"}}]
    - at: routes
      type: azure:iot/ioTHub:IoTHub
      inputs: {name: hub, routes: [{name: archive}]}
      others: [{name: other, type: azure:iot/route:Route, inputs: {iothubName: "${subject.name}"}}]
    - at: enrichments
      type: azure:iot/ioTHub:IoTHub
      inputs: {name: hub, enrichments: [{key: tenant}]}
      others: [{name: other, type: azure:iot/enrichment:Enrichment, inputs: {iothubName: "${subject.name}"}}]
    - at: fallbackRoute
      type: azure:iot/ioTHub:IoTHub
      inputs: {name: hub, fallbackRoute: {enabled: true}}
      others: [{name: other, type: azure:iot/fallbackRoute:FallbackRoute, inputs: {iothubName: "${subject.name}"}}]
  good:
    - inputs: {name: web, securityRules: [{name: ssh, priority: 200}]}
    - inputs: {name: web}
      others:
        - name: metrics
          type: azure:network/networkSecurityRule:NetworkSecurityRule
          inputs: {networkSecurityGroupName: "${subject.name}", priority: 210}
    - note: both give the same servers
      type: azure:network/virtualNetwork:VirtualNetwork
      inputs: {dnsServers: [10.0.0.4]}
      others: [{name: other, type: azure:network/virtualNetworkDnsServers:VirtualNetworkDnsServers, inputs: {virtualNetworkId: "${subject.id}", dnsServers: [10.0.0.4]}}]
    - note: the block leaves the addresses to the other resource
      type: azure:storage/account:Account
      inputs: {networkRules: {defaultAction: Deny}}
      others: [{name: other, type: azure:storage/accountNetworkRules:AccountNetworkRules, inputs: {storageAccountId: "${subject.id}", defaultAction: Deny, ipRules: [192.0.2.1]}}]
    - note: an empty list of disks counts as none given
      type: azure:compute/virtualMachine:VirtualMachine
      inputs: {storageDataDisks: []}
      others: [{name: other, type: azure:compute/dataDiskAttachment:DataDiskAttachment, inputs: {virtualMachineId: "${subject.id}"}}]
    - note: a group of the same name in another resource group
      inputs: {name: web, resourceGroupName: east, securityRules: [{name: ssh, priority: 200}]}
      others:
        - name: metrics
          type: azure:network/networkSecurityRule:NetworkSecurityRule
          inputs: {networkSecurityGroupName: web, resourceGroupName: west, priority: 210}
