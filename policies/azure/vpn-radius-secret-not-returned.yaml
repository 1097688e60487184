title: A VPN server configuration sends its RADIUS secret again on every run
effect: phantom-update
types: [azure:network/vpnServerConfiguration:VpnServerConfiguration]
versions: ">=6.30, <6.33"
each: radius.servers[*]
when: has(self.secret) && 'Radius' in inputs.vpnAuthenticationTypes
property: secret
cause: Azure does not return the secret, and this version stores an empty one.
cure: Upgrade the provider.
fix: {upgrade: 6.33.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/31565, https://github.com/Azure/azure-rest-api-specs/pull/37026]
examples:
  bad: [{at: "radius.servers[0].secret", inputs: {vpnAuthenticationTypes: [Radius], radius: {servers: [{address: 10.0.0.4, secret: shared, score: 1}]}}}]
  good: [{version: 6.33.0, inputs: {vpnAuthenticationTypes: [Radius], radius: {servers: [{address: 10.0.0.4, secret: shared, score: 1}]}}}]
