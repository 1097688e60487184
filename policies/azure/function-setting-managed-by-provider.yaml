title: An app setting that the provider manages is added again on every run
effect: phantom-update
types:
  - azure:appservice/linuxFunctionApp:LinuxFunctionApp
  - azure:appservice/linuxFunctionAppSlot:LinuxFunctionAppSlot
  - azure:appservice/windowsFunctionApp:WindowsFunctionApp
  - azure:appservice/windowsFunctionAppSlot:WindowsFunctionAppSlot
versions: ">=5"
each: appSettings.*
when: key in row.names
cause: The provider keeps this setting for itself, and drops it from `appSettings` when it reads.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/linux_function_app_resource.go]
table:
  - values: {names: [APPINSIGHTS_INSTRUMENTATIONKEY, APPLICATIONINSIGHTS_CONNECTION_STRING]}
    cure: Use `siteConfig.applicationInsightsConnectionString` or `siteConfig.applicationInsightsKey` instead.
  - values: {names: [AzureWebJobsStorage, AzureWebJobsStorage__accountName]}
    cure: >-
      Use `storageAccountName`, with `storageAccountAccessKey` or `storageUsesManagedIdentity`, or else
      `storageKeyVaultSecretId`. Keep the account that this setting names, since it holds the app's keys and state.
  - values: {names: [AzureWebJobsDashboard, AzureWebJobsDashboard__accountName]}
    cure: Use `builtinLoggingEnabled` instead.
  - values: {names: [FUNCTIONS_EXTENSION_VERSION]}
    cure: Move the value to `functionsExtensionVersion`, whose default may be another runtime version.
  - values: {names: [WEBSITE_NODE_DEFAULT_VERSION]}
    cure: If the app runs on Node.js, use `siteConfig.applicationStack.nodeVersion` instead. That block takes only one runtime, so on another, leave the setting out unless the app needs Node.js too.
  - values: {names: [DOCKER_REGISTRY_SERVER_URL, DOCKER_REGISTRY_SERVER_USERNAME, DOCKER_REGISTRY_SERVER_PASSWORD]}
    cure: >-
      For a Linux container, use `siteConfig.applicationStack.dockers` instead, as the block's only runtime. Any other
      function app cannot, so leave the setting out only if the app pulls no image from that registry.
  - values: {names: [WEBSITE_HTTPLOGGING_RETENTION_DAYS]}
    cure: Use `siteConfig.appServiceLogs.retentionPeriodDays` instead.
  - values: {names: [WEBSITE_VNET_ROUTE_ALL]}
    versions: ">=5.23"
    cure: Use `siteConfig.vnetRouteAllEnabled` instead.
  - values: {names: [WEBSITE_HEALTHCHECK_MAXPINGFAILURES]}
    cure: Use `siteConfig.healthCheckEvictionTimeInMin` instead, which needs `healthCheckPath`. An app with no health check can leave the setting out.
  - types: [azure:appservice/appFlexConsumption:AppFlexConsumption]
    versions: ">=6.21"
    values: {names: [APPINSIGHTS_INSTRUMENTATIONKEY, APPLICATIONINSIGHTS_CONNECTION_STRING, WEBSITE_HEALTHCHECK_MAXPINGFAILURES]}
    cure: Use the matching `siteConfig` property instead.
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/function_app_flex_consumption_resource.go]
  - types: [azure:appservice/appFlexConsumption:AppFlexConsumption]
    versions: ">=6.21"
    values: {names: [AzureWebJobsStorage, DEPLOYMENT_STORAGE_CONNECTION_STRING]}
    cure: >-
      Leave it out if `storageContainerEndpoint` and `storageAccessKey` give the same account and key. Otherwise keep it,
      as with a managed identity: the provider would write a connection string from those two, and cut the app off from its storage.
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/function_app_flex_consumption_resource.go]
  - types: [azure:appservice/windowsWebApp:WindowsWebApp, azure:appservice/windowsWebAppSlot:WindowsWebAppSlot]
    versions: ">=5.50"
    values: {names: [WEBSITE_NODE_DEFAULT_VERSION]}
    cure: Use `siteConfig.applicationStack.nodeVersion` instead.
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/windows_web_app_schema.go#L941-L952"]
    examples:
      bad: [{at: appSettings.WEBSITE_NODE_DEFAULT_VERSION, inputs: {appSettings: {WEBSITE_NODE_DEFAULT_VERSION: "~20"}}}]
      good: [{inputs: {appSettings: {APPLICATIONINSIGHTS_CONNECTION_STRING: InstrumentationKey=0}}}]
examples:
  bad:
    - at: appSettings.APPLICATIONINSIGHTS_CONNECTION_STRING
      inputs: {appSettings: {APPLICATIONINSIGHTS_CONNECTION_STRING: "${unknown}"}}
    - at: appSettings.FUNCTIONS_EXTENSION_VERSION
      inputs: {appSettings: {FUNCTIONS_EXTENSION_VERSION: "~4"}}
    - {at: appSettings.AzureWebJobsStorage, inputs: {appSettings: {AzureWebJobsStorage: "${unknown}"}}}
    - {at: appSettings.AzureWebJobsDashboard, inputs: {appSettings: {AzureWebJobsDashboard: "${unknown}"}}}
    - {at: appSettings.WEBSITE_NODE_DEFAULT_VERSION, inputs: {appSettings: {WEBSITE_NODE_DEFAULT_VERSION: "~20"}}}
    - {at: appSettings.WEBSITE_HTTPLOGGING_RETENTION_DAYS, inputs: {appSettings: {WEBSITE_HTTPLOGGING_RETENTION_DAYS: "7"}}}
    - {at: appSettings.WEBSITE_VNET_ROUTE_ALL, inputs: {appSettings: {WEBSITE_VNET_ROUTE_ALL: "1"}}}
    - {at: appSettings.WEBSITE_HEALTHCHECK_MAXPINGFAILURES, inputs: {appSettings: {WEBSITE_HEALTHCHECK_MAXPINGFAILURES: "5"}}}
    - at: appSettings.AzureWebJobsStorage
      type: azure:appservice/appFlexConsumption:AppFlexConsumption
      inputs: {appSettings: {AzureWebJobsStorage: "${unknown}"}}
    - at: appSettings.APPINSIGHTS_INSTRUMENTATIONKEY
      type: azure:appservice/appFlexConsumption:AppFlexConsumption
      inputs: {appSettings: {APPINSIGHTS_INSTRUMENTATIONKEY: "${unknown}"}}
    - {at: appSettings.DOCKER_REGISTRY_SERVER_URL, inputs: {appSettings: {DOCKER_REGISTRY_SERVER_URL: "https://example.com"}}}
  good:
    - inputs:
        siteConfig: {applicationInsightsConnectionString: "${unknown}"}
        appSettings: {FUNCTIONS_WORKER_RUNTIME: node, WEBSITE_CONTENTSHARE: code}
    - note: a web app keeps this setting
      type: azure:appservice/linuxWebApp:LinuxWebApp
      inputs: {appSettings: {APPLICATIONINSIGHTS_CONNECTION_STRING: "${unknown}"}}
