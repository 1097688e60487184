title: A Flex Consumption app with a site setting that the provider does not read is updated on every run
effect: phantom-update
types: [azure:appservice/appFlexConsumption:AppFlexConsumption]
versions: ">=6.21"
each: siteConfig.*
when: key in row.names && isSet(self)
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/function_app_schema.go#L2097-L2250", "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/function_app_schema.go#L2569-L2620"]
table:
  - values: {names: [use32BitWorker, containerRegistryManagedIdentityClientId]}
    cause: The provider accepts this setting but never sends it, so the state never holds it.
    cure: Leave out `{property}`.
    fix: {remove: true, safe: true}
  - values: {names: [elasticInstanceMinimum]}
    cause: The provider sends this number but never reads it, so the state holds 0.
    cure: Leave out `{property}`. It is `alwaysReadies` that keeps instances of such an app running.
  - values: {names: [appServiceLogs]}
    cause: The provider sends the log settings only in an update, and never reads them.
    cure: Once one update has applied them, add `{property}` to `ignoreChanges`.
examples:
  bad:
    - {at: siteConfig.appServiceLogs, inputs: {siteConfig: {appServiceLogs: {diskQuotaMb: 35}}}}
    - {at: siteConfig.use32BitWorker, inputs: {siteConfig: {use32BitWorker: true}}}
    - {at: siteConfig.elasticInstanceMinimum, inputs: {siteConfig: {elasticInstanceMinimum: 1}}}
  good: [{inputs: {siteConfig: {use32BitWorker: false, http2Enabled: true}}}]
