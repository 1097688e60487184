title: A content share setting of a `FunctionApp` or its slot is added again on every run
effect: phantom-update
each: appSettings.*
when: key in ['WEBSITE_CONTENTSHARE', 'WEBSITE_CONTENTAZUREFILECONNECTIONSTRING']
cause: The provider writes this setting itself, and drops it from `appSettings` when it reads.
cure: >-
  Add `{property}` to `ignoreChanges`. Once the app has a share, updates keep it and do not send this value.
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/web/function_app_resource.go#L715-L721", "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/web/function_app_slot_resource.go#L564-L568"]
table:
  - types: [azure:appservice/functionApp:FunctionApp]
    versions: ">=4.22, <7"
    rival:
      types: [azure:appservice/plan:Plan]
      when: self.sku.tier.matches('^(?i)(dynamic$|elastic)')
      join: [{uses: appServicePlanId}]
    examples:
      bad:
        - at: appSettings.WEBSITE_CONTENTSHARE
          inputs: &app {appServicePlanId: "${plan.id}", appSettings: {WEBSITE_CONTENTSHARE: code}}
          others: [{name: plan, type: azure:appservice/plan:Plan, inputs: {sku: {tier: Dynamic, size: Y1}}}]
      good:
        - inputs: *app
          others: [{name: plan, type: azure:appservice/plan:Plan, inputs: {sku: {tier: Standard, size: S1}}}]
  - types: [azure:appservice/functionAppSlot:FunctionAppSlot]
    versions: ">=4.29, <7"
    examples:
      bad: [{at: appSettings.WEBSITE_CONTENTSHARE, inputs: {appSettings: {WEBSITE_CONTENTSHARE: code}}}]
      good: [{inputs: {appSettings: {FUNCTIONS_WORKER_RUNTIME: node}}}]
  - types: [azure:appservice/functionAppSlot:FunctionAppSlot]
    versions: ">=4, <4.29"
    cure: >-
      Add `{property}` to `ignoreChanges`, and take it out again for any other edit of the slot. In this version, an
      update without the setting can point the slot at another share, which does not hold its code.
    examples:
      bad: [{at: appSettings.WEBSITE_CONTENTSHARE, inputs: {appSettings: {WEBSITE_CONTENTSHARE: code}}}]
