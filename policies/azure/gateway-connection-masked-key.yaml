title: A gateway connection with an authorization key is updated on every run
effect: phantom-update
types: [azure:network/virtualNetworkGatewayConnection:VirtualNetworkGatewayConnection]
versions: ">=5, <5.24"
when: has(self.authorizationKey)
property: authorizationKey
cause: Azure returns asterisks in place of the key, and this version stores them.
cure: Upgrade the provider. One more update then stores the key.
fix: {upgrade: 5.24.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/19071]
examples:
  bad: [{at: authorizationKey, inputs: {type: ExpressRoute, authorizationKey: "${unknown}"}}]
  good: [{inputs: {type: ExpressRoute}}]
