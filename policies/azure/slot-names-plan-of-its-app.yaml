title: A slot that names its app's own service plan is planned for an update on every run
effect: phantom-update
each: servicePlanId
when: self != ''
symptom: an update is planned on every run, and fails.
cause: The provider stores a slot's plan only when it differs from the app's. Later versions refuse to create such a slot.
cure: Leave out `servicePlanId`, since a slot runs on its app's plan by default.
fix: {remove: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/22763, https://github.com/hashicorp/terraform-provider-azurerm/pull/23403]
table:
  - types: [azure:appservice/linuxWebAppSlot:LinuxWebAppSlot, azure:appservice/windowsWebAppSlot:WindowsWebAppSlot]
    versions: ">=5.33, <5.60"
    rival:
      types: [azure:appservice/linuxWebApp:LinuxWebApp, azure:appservice/windowsWebApp:WindowsWebApp]
      join: [{uses: appServiceId}, {same: servicePlanId}]
    examples:
      bad:
        - at: servicePlanId
          inputs: {appServiceId: "${app.id}", servicePlanId: /serverFarms/main}
          others: &web [{name: app, type: azure:appservice/linuxWebApp:LinuxWebApp, inputs: {servicePlanId: /serverFarms/main}}]
      good:
        - {inputs: {appServiceId: "${app.id}", servicePlanId: /serverFarms/staging}, others: *web}
        - {inputs: {appServiceId: "${app.id}"}, others: *web}
  - types: [azure:appservice/linuxFunctionAppSlot:LinuxFunctionAppSlot, azure:appservice/windowsFunctionAppSlot:WindowsFunctionAppSlot]
    versions: ">=5.33, <5.63"
    rival:
      types: [azure:appservice/linuxFunctionApp:LinuxFunctionApp, azure:appservice/windowsFunctionApp:WindowsFunctionApp]
      join: [{uses: functionAppId}, {same: servicePlanId}]
    examples:
      bad:
        - at: servicePlanId
          inputs: {functionAppId: "${app.id}", servicePlanId: /serverFarms/main}
          others: [{name: app, type: azure:appservice/linuxFunctionApp:LinuxFunctionApp, inputs: {servicePlanId: /serverFarms/main}}]
