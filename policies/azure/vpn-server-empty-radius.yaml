title: A VPN server configuration without RADIUS removes an empty `radius` on every run
effect: phantom-update
types: [azure:network/vpnServerConfiguration:VpnServerConfiguration]
versions: ">=6"
compare: .
when: "!has(self.radius) && !('Radius' in self.vpnAuthenticationTypes) && output.radius != null && empty(output.radius.?servers)"
property: radius
cause: Azure returns an empty RADIUS address for some configurations, and the provider stores a block for it.
cure: Add `{property}` to `ignoreChanges` for as long as you do not use RADIUS.
fix: {ignore: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/33203, https://github.com/hashicorp/terraform-provider-azurerm/pull/33212]
examples:
  bad: [{at: radius, inputs: {vpnAuthenticationTypes: [AAD]}, outputs: {radius: {servers: [], clientRootCertificates: [], serverRootCertificates: []}}}]
  good: [{inputs: {vpnAuthenticationTypes: [AAD]}, outputs: {radius: null}}]
