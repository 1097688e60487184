effect: phantom-update
proof: documented
when: size(self) > 1
symptom: these entries will be read back in a random order, and planned again whenever it is not the program's.
cause: Azure returns the entries as a map, and the provider turns that into a list without sorting it.
cure: Add `{property}` to `ignoreChanges`, and take it out again to change an entry.
fix: {ignore: true}
table:
  - id: azure-api-operation-examples-order
    title: An API operation with several examples is updated on many runs
    types: &operation [azure:apimanagement/apiOperation:ApiOperation]
    versions: ">=5"
    each: responses[*].representations[*].examples
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/31925, https://github.com/hashicorp/terraform-provider-azurerm/pull/32954]
    examples:
      bad: [{at: "responses[0].representations[0].examples", inputs: {responses: [{representations: [{examples: [{name: found}, {name: missing}]}]}]}}]
      good: [{inputs: {responses: [{representations: [{examples: [{name: found}]}]}]}}]
  - id: azure-api-operation-examples-order
    types: *operation
    versions: ">=5"
    each: request.representations[*].examples
    examples:
      bad: [{at: "request.representations[0].examples", inputs: {request: {representations: [{examples: [{name: short}, {name: long}]}]}}}]
  - id: azure-app-oidc-providers-order
    title: An app with several OpenID Connect providers is updated on many runs
    types:
      - azure:appservice/linuxWebApp:LinuxWebApp
      - azure:appservice/linuxWebAppSlot:LinuxWebAppSlot
      - azure:appservice/windowsWebApp:WindowsWebApp
      - azure:appservice/windowsWebAppSlot:WindowsWebAppSlot
      - azure:appservice/linuxFunctionApp:LinuxFunctionApp
      - azure:appservice/linuxFunctionAppSlot:LinuxFunctionAppSlot
      - azure:appservice/windowsFunctionApp:WindowsFunctionApp
      - azure:appservice/windowsFunctionAppSlot:WindowsFunctionAppSlot
    versions: ">=5.44"
    each: authSettingsV2.customOidcV2s
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/auth_v2_schema.go#L1393-L1407"]
    examples:
      bad: [{at: authSettingsV2.customOidcV2s, inputs: {authSettingsV2: {customOidcV2s: [{name: staff}, {name: partners}]}}}]
      good: [{inputs: {authSettingsV2: {customOidcV2s: [{name: staff}]}}}]
