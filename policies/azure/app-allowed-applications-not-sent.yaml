title: An app's allowed applications are planned on every run and never applied
effect: phantom-update
types:
  - azure:appservice/linuxWebApp:LinuxWebApp
  - azure:appservice/windowsWebApp:WindowsWebApp
  - azure:appservice/linuxWebAppSlot:LinuxWebAppSlot
  - azure:appservice/windowsWebAppSlot:WindowsWebAppSlot
  - azure:appservice/linuxFunctionApp:LinuxFunctionApp
  - azure:appservice/windowsFunctionApp:WindowsFunctionApp
  - azure:appservice/linuxFunctionAppSlot:LinuxFunctionAppSlot
  - azure:appservice/windowsFunctionAppSlot:WindowsFunctionAppSlot
versions: ">=5.39, <5.82"
each: authSettingsV2.activeDirectoryV2.allowedApplications
when: size(self) > 0
cause: This version reads the list but never sends it, so Azure does not limit which applications may call the app.
cure: Upgrade the provider. The list then takes effect, and locks out callers that it does not name.
fix: {upgrade: 5.82.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/26462]
examples:
  bad: [{at: authSettingsV2.activeDirectoryV2.allowedApplications, inputs: {authSettingsV2: {activeDirectoryV2: {allowedApplications: [client]}}}}]
  good:
    - inputs: {authSettingsV2: {activeDirectoryV2: {allowedApplications: []}}}
    - {version: 5.82.0, inputs: {authSettingsV2: {activeDirectoryV2: {allowedApplications: [client]}}}}
