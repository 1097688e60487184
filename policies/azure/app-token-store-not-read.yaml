title: An app's token store is turned on again on every run
effect: phantom-update
types:
  - azure:appservice/linuxWebApp:LinuxWebApp
  - azure:appservice/linuxWebAppSlot:LinuxWebAppSlot
  - azure:appservice/windowsWebApp:WindowsWebApp
  - azure:appservice/windowsWebAppSlot:WindowsWebAppSlot
  - azure:appservice/linuxFunctionApp:LinuxFunctionApp
  - azure:appservice/linuxFunctionAppSlot:LinuxFunctionAppSlot
  - azure:appservice/windowsFunctionApp:WindowsFunctionApp
  - azure:appservice/windowsFunctionAppSlot:WindowsFunctionAppSlot
versions: ">=5.36, <5.39"
each: authSettingsV2.login.tokenStoreEnabled
when: self == true
cause: This version sends the setting but never reads it, so it stores false.
cure: Upgrade the provider.
fix: {upgrade: 5.39.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/21091]
examples:
  bad: [{at: authSettingsV2.login.tokenStoreEnabled, inputs: {authSettingsV2: {login: {tokenStoreEnabled: true}}}}]
  good: [{version: 5.39.0, inputs: {authSettingsV2: {login: {tokenStoreEnabled: true}}}}]
