title: Storage network rules that only allow everything are added again on every run
effect: phantom-update
types: [azure:storage/account:Account]
versions: ">=5.85"
each: networkRules
when: >-
  self.defaultAction == 'Allow' && items(self.?bypasses).all(name, name == 'AzureServices')
  && empty(self.?ipRules) && empty(self.?virtualNetworkSubnetIds) && empty(self.?privateLinkAccesses)
cause: The provider leaves the block out of the state when it holds nothing but Azure's defaults.
cure: Leave out `networkRules` once the account is open.
fix: {remove: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/26944, https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storage/storage_account_helpers_network.go]
examples:
  bad:
    - at: networkRules
      inputs: {networkRules: {defaultAction: Allow, bypasses: [AzureServices]}}
  good:
    - inputs: {networkRules: {defaultAction: Deny}}
    - inputs: {networkRules: {defaultAction: Allow, ipRules: [192.0.2.1]}}
    - inputs: {networkRules: {defaultAction: Allow, bypasses: [Logging]}}
