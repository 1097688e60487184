title: An inline list deletes the standalone resources of the same parent
family: two-owners
versions: ">=1"
cause: Azure takes the inline list as complete. A refresh reads the standalone child into it, and the parent's next update deletes that child.
cure: >-
  Leave out `{property}` and use only standalone resources, importing the deployed ones. Upgrade a release from before
  March 2024 first, as it can delete them. Or declare them all inline, and drop the standalone ones with
  `pulumi state delete`, which keeps them in Azure.
proof: documented
sources:
  - https://github.com/pulumi/pulumi-azure-native/blob/v3.29.0/sdk/python/pulumi_azure_native/network/virtual_network.py
  - https://github.com/pulumi/pulumi-azure-native/issues/611
table:
  - types: ["azure-native:network*:VirtualNetwork"]
    path: subnets
    rival:
      types: ["azure-native:network*:Subnet"]
      join: [{refers: virtualNetworkName, by: [virtualNetworkName, name]}]
  - types: ["azure-native:network*:VirtualNetwork"]
    path: virtualNetworkPeerings
    rival:
      types: ["azure-native:network*:VirtualNetworkPeering"]
      join: [{refers: virtualNetworkName, by: [virtualNetworkName, name]}]
  - types: ["azure-native:network*:NetworkSecurityGroup"]
    path: securityRules
    rival:
      types: ["azure-native:network*:SecurityRule"]
      join: [{refers: networkSecurityGroupName, by: [networkSecurityGroupName, name]}]
  - types: ["azure-native:network*:RouteTable"]
    path: routes
    rival:
      types: ["azure-native:network*:Route"]
      join: [{refers: routeTableName, by: [routeTableName, name]}]
  - types: ["azure-native:network*:LoadBalancer"]
    path: backendAddressPools
    # The balancer's rules can only be inline, and a new balancer needs the pools that they name.
    cure: >-
      Declare all the pools inline, and drop the standalone ones with `pulumi state delete`, which keeps them in Azure.
    rival:
      types: ["azure-native:network*:LoadBalancerBackendAddressPool"]
      join: [{refers: loadBalancerName, by: [loadBalancerName, name]}]
  - types: ["azure-native:network*:LoadBalancer"]
    path: inboundNatRules
    rival:
      types: ["azure-native:network*:InboundNatRule"]
      join: [{refers: loadBalancerName, by: [loadBalancerName, name]}]
  - types: ["azure-native:keyvault*:Vault"]
    path: properties.accessPolicies
    rival:
      types: ["azure-native:keyvault*:AccessPolicy"]
      join: [{refers: vaultName, by: [vaultName, name]}]
  - types: ["azure-native:trafficmanager*:Profile"]
    path: endpoints
    rival:
      types: ["azure-native:trafficmanager*:Endpoint"]
      join: [{refers: profileName, by: [profileName, name]}]
  - types: ["azure-native:network*:ExpressRouteCircuit"]
    path: authorizations
    rival:
      types: ["azure-native:network*:ExpressRouteCircuitAuthorization"]
      join: [{refers: circuitName, by: [circuitName, name]}]
  - types: ["azure-native:network*:ExpressRouteCircuit"]
    path: peerings
    rival:
      types: ["azure-native:network*:ExpressRouteCircuitPeering"]
      join: [{refers: circuitName, by: [circuitName, name]}]
  - types: ["azure-native:network*:ExpressRouteGateway"]
    path: expressRouteConnections
    rival:
      types: ["azure-native:network*:ExpressRouteConnection"]
      join: [{refers: expressRouteGatewayName, by: [expressRouteGatewayName, name]}]
  - types: ["azure-native:network*:RouteFilter"]
    path: rules
    rival:
      types: ["azure-native:network*:RouteFilterRule"]
      join: [{refers: routeFilterName, by: [routeFilterName, name]}]
  - types: ["azure-native:network*:ServiceEndpointPolicy"]
    path: serviceEndpointPolicyDefinitions
    rival:
      types: ["azure-native:network*:ServiceEndpointPolicyDefinition"]
      join: [{refers: serviceEndpointPolicyName, by: [serviceEndpointPolicyName, name]}]
  - types: ["azure-native:network*:VirtualHub"]
    path: virtualHubRouteTableV2s
    rival:
      types: ["azure-native:network*:VirtualHubRouteTableV2"]
      join: [{refers: virtualHubName, by: [virtualHubName, name]}]
  - types: ["azure-native:network*:VirtualNetworkGateway"]
    path: natRules
    rival:
      types: ["azure-native:network*:VirtualNetworkGatewayNatRule"]
      join: [{refers: virtualNetworkGatewayName, by: [virtualNetworkGatewayName, name]}]
  - types: ["azure-native:network*:VpnGateway"]
    path: connections
    rival:
      types: ["azure-native:network*:VpnConnection"]
      join: [{refers: gatewayName, by: [gatewayName, name]}]
  - types: ["azure-native:network*:VpnGateway"]
    path: natRules
    rival:
      types: ["azure-native:network*:NatRule"]
      join: [{refers: gatewayName, by: [gatewayName, name]}]
  - types: ["azure-native:eventhub*:Namespace"]
    path: privateEndpointConnections
    rival:
      types: ["azure-native:eventhub*:PrivateEndpointConnection"]
      join: [{refers: namespaceName, by: [namespaceName, name]}]
  - types: ["azure-native:servicebus*:Namespace"]
    path: privateEndpointConnections
    rival:
      types: ["azure-native:servicebus*:PrivateEndpointConnection"]
      join: [{refers: namespaceName, by: [namespaceName, name]}]
  - types: ["azure-native:relay*:Namespace"]
    path: privateEndpointConnections
    rival:
      types: ["azure-native:relay*:PrivateEndpointConnection"]
      join: [{refers: namespaceName, by: [namespaceName, name]}]
  - types: ["azure-native:synapse*:Workspace"]
    path: privateEndpointConnections
    rival:
      types: ["azure-native:synapse*:PrivateEndpointConnection"]
      join: [{refers: workspaceName, by: [workspaceName, name]}]
examples:
  bad:
    - at: subnets
      type: azure-native:network:VirtualNetwork
      inputs: {virtualNetworkName: core, subnets: [{name: web, addressPrefix: 10.0.0.0/24}]}
      others: [{name: data, type: azure-native:network:Subnet, inputs: {virtualNetworkName: "${subject.name}"}}]
    - at: properties.accessPolicies
      type: azure-native:keyvault/v20230701:Vault
      inputs: {vaultName: secrets, properties: {accessPolicies: [{objectId: "${unknown}"}]}}
      others: [{name: reader, type: azure-native:keyvault:AccessPolicy, inputs: {vaultName: secrets}}]
  good:
    - type: azure-native:network:VirtualNetwork
      inputs: {virtualNetworkName: core}
      others: [{name: data, type: azure-native:network:Subnet, inputs: {virtualNetworkName: "${subject.name}"}}]
    - type: azure-native:network:VirtualNetwork
      inputs: {virtualNetworkName: core, subnets: [{name: web, addressPrefix: 10.0.0.0/24}]}
      others: [{name: data, type: azure-native:network:Subnet, inputs: {virtualNetworkName: edge}}]
