title: An API Management service whose `hostnameConfiguration` lacks the built-in host name is updated on every run
effect: phantom-update
types: [azure:apimanagement/service:Service]
versions: ">=5.10"
each: hostnameConfiguration
when: "!hasUnknown(self.?proxies.orValue([]).map(p, p.hostName)) && items(self.?proxies).all(p, !p.hostName.lowerAscii().contains('.azure-api.'))"
property: proxies
cause: Azure always returns the service's own `azure-api.net` name among the proxies, and the provider plans to remove it.
cure: Add an entry to `proxies` whose `hostName` is the service's own, `NAME.azure-api.net` in the public cloud. Put it first, as Azure does.
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/20958, https://github.com/hashicorp/terraform-provider-azurerm/pull/16524]
examples:
  bad:
    - at: hostnameConfiguration.proxies
      inputs: {hostnameConfiguration: {proxies: [{hostName: api.example.com, keyVaultCertificateId: "${unknown}"}]}}
    - {at: hostnameConfiguration.proxies, inputs: {hostnameConfiguration: {developerPortals: [{hostName: docs.example.com}]}}}
  good:
    - inputs: {hostnameConfiguration: {proxies: [{hostName: shop.azure-api.net}, {hostName: api.example.com}]}}
    - {version: 5.9.0, inputs: {hostnameConfiguration: {proxies: [{hostName: api.example.com}]}}}
