title: A web app setting that the provider hides is added again on every run
effect: phantom-update
types:
  - azure:appservice/linuxWebApp:LinuxWebApp
  - azure:appservice/linuxWebAppSlot:LinuxWebAppSlot
  - azure:appservice/windowsWebApp:WindowsWebApp
  - azure:appservice/windowsWebAppSlot:WindowsWebAppSlot
# From 5.45 on, these types refuse the settings.
versions: ">=5, <5.45"
each: appSettings.*
when: key in row.names
cause: This setting mirrors another property of the app, so the provider drops it from `appSettings` when it reads.
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/16257, https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.61.0/internal/services/appservice/helpers/common_web_app_schema.go]
table:
  - values: &logs
      names:
        - DIAGNOSTICS_AZUREBLOBCONTAINERSASURL
        - DIAGNOSTICS_AZUREBLOBRETENTIONINDAYS
        - WEBSITE_HTTPLOGGING_CONTAINER_URL
        - WEBSITE_HTTPLOGGING_RETENTION_DAYS
    cure: Set it through `logs` instead.
  - values: {names: [WEBSITE_VNET_ROUTE_ALL]}
    cure: Use `siteConfig.vnetRouteAllEnabled` instead.
  - versions: ">=5.31, <5.45"
    values: {names: [WEBSITE_HEALTHCHECK_MAXPINGFAILURES]}
    cure: Use `siteConfig.healthCheckEvictionTimeInMin` instead, together with `healthCheckPath`. An app with no health check can leave the setting out.
  - types: [azure:appservice/appService:AppService, azure:appservice/slot:Slot]
    versions: ">=3, <7"
    values: *logs
    cure: Set it through `logs` instead.
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/web/app_service_resource.go#L741-L744"]
examples:
  bad:
    - {at: appSettings.WEBSITE_HTTPLOGGING_RETENTION_DAYS, inputs: {appSettings: {WEBSITE_HTTPLOGGING_RETENTION_DAYS: "90"}}}
    - {at: appSettings.WEBSITE_VNET_ROUTE_ALL, inputs: {appSettings: {WEBSITE_VNET_ROUTE_ALL: "1"}}}
    - {at: appSettings.WEBSITE_HEALTHCHECK_MAXPINGFAILURES, version: 5.31.0, inputs: {appSettings: {WEBSITE_HEALTHCHECK_MAXPINGFAILURES: "5"}}}
    - at: appSettings.DIAGNOSTICS_AZUREBLOBRETENTIONINDAYS
      type: azure:appservice/appService:AppService
      inputs: {appSettings: {DIAGNOSTICS_AZUREBLOBRETENTIONINDAYS: "7"}}
  good:
    - {version: 5.30.0, inputs: {appSettings: {WEBSITE_HEALTHCHECK_MAXPINGFAILURES: "5"}}}
    - inputs: {appSettings: {WEBSITES_PORT: "8080"}}
    - {type: azure:appservice/appService:AppService, inputs: {appSettings: {WEBSITE_VNET_ROUTE_ALL: "1"}}}
