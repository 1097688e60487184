title: A bot's public network access is turned on again on every run
effect: phantom-update
types: [azure:bot/serviceAzureBot:ServiceAzureBot]
versions: ">=5.59, <5.61"
each: publicNetworkAccessEnabled
when: self == true
cause: This version stores the opposite of what Azure returns.
cure: Upgrade the provider.
fix: {upgrade: 5.61.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/24255]
examples:
  bad: [{at: publicNetworkAccessEnabled, inputs: {publicNetworkAccessEnabled: true}}]
  good: [{version: 5.61.0, inputs: {publicNetworkAccessEnabled: true}}]
