title: An app whose token store has a location but is not enabled is updated on every run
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
versions: ">=5.39"
each: authSettingsV2.login
when: >-
  !self.?tokenStoreEnabled.orValue(false)
  && (self.?tokenStorePath.orValue('') != '' || self.?tokenStoreSasSettingName.orValue('') != '')
property: tokenStoreEnabled
cause: The provider turns the token store on whenever it has a path or a SAS setting, and reads that back.
cure: Set `tokenStoreEnabled` to true, which is what Azure is sent already.
fix: {set: "true", safe: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/auth_v2_schema.go#L503-L559"]
examples:
  bad: [{at: authSettingsV2.login.tokenStoreEnabled, inputs: {authSettingsV2: {login: {tokenStoreEnabled: false, tokenStorePath: /tokens}}}}]
  good:
    - inputs: {authSettingsV2: {login: {tokenStoreEnabled: true, tokenStorePath: /tokens}}}
    - inputs: {authSettingsV2: {login: {tokenStoreEnabled: false}}}
