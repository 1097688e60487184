title: A destination type that the target does not support is updated on every run
effect: phantom-update
types: [azure:monitoring/diagnosticSetting:DiagnosticSetting]
versions: ">=3"
cause: Some kinds of target have no choice of tables, and Azure stores its own value for them.
cure: Leave out `logAnalyticsDestinationType`. Versions 5.32 to 5.35 fill it in, so upgrade those too.
fix: {remove: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/6676
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/20252
  - https://github.com/Azure/terraform-azurerm-avm-res-network-networksecuritygroup/issues/98
  - https://github.com/Azure/terraform-azurerm-avm-res-network-publicipaddress/issues/95
  - https://github.com/Azure/terraform-azurerm-avm-res-operationalinsights-workspace/issues/114
  - https://github.com/Azure/terraform-azurerm-avm-res-cognitiveservices-account/issues/55
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/monitor_diagnostic_setting.html.markdown
# The kinds of target that reports name are predicted, and the rest observed.
table:
  - each: logAnalyticsDestinationType
    when: >-
      self != '' && inputs.targetResourceId.matches(
      '(?i)/providers/Microsoft[.](Network/(virtualNetworks|networkSecurityGroups|publicIPAddresses)|OperationalInsights/workspaces|CognitiveServices/accounts)/[^/]+$')
  - each: logAnalyticsDestinationType
    when: >-
      self != '' && unknown(inputs.targetResourceId) && size(dependencies.targetResourceId) == 1
      && dependencies.targetResourceId[0] in ['azure:network/virtualNetwork:VirtualNetwork',
      'azure:network/networkSecurityGroup:NetworkSecurityGroup', 'azure:network/publicIp:PublicIp',
      'azure:operationalinsights/analyticsWorkspace:AnalyticsWorkspace', 'azure:cognitive/account:Account']
  - compare: logAnalyticsDestinationType
    when: self != '' && self != output
examples:
  bad:
    - at: logAnalyticsDestinationType
      inputs:
        logAnalyticsDestinationType: Dedicated
        targetResourceId: /subscriptions/0/resourceGroups/shop/providers/Microsoft.Network/publicIPAddresses/web
    - at: logAnalyticsDestinationType
      inputs: {logAnalyticsDestinationType: Dedicated, targetResourceId: "${address.id}"}
      others: [{name: address, type: azure:network/publicIp:PublicIp, inputs: {name: web}}]
    - at: logAnalyticsDestinationType
      inputs: {logAnalyticsDestinationType: Dedicated}
      outputs: {logAnalyticsDestinationType: ""}
  good:
    - inputs:
        logAnalyticsDestinationType: Dedicated
        targetResourceId: /subscriptions/0/resourceGroups/shop/providers/Microsoft.Network/azureFirewalls/hub
    - inputs: {logAnalyticsDestinationType: Dedicated}
      outputs: {name: audit}
    - inputs: {name: audit}
      outputs: {logAnalyticsDestinationType: AzureDiagnostics}
