title: A SQL database that turns off auto-pause without being serverless is updated on every run
effect: phantom-update
types: [azure:mssql/database:Database]
versions: ">=5"
each: autoPauseDelayInMinutes
when: self == -1 && inputs.skuName != '' && !inputs.skuName.matches('(?i)_S_')
cause: Azure returns the delay only for serverless databases, so the provider stores 0.
cure: Leave out `{property}`. Only a serverless database can pause.
fix: {remove: true, safe: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/27241, "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.80.0/internal/services/mssql/mssql_database_resource.go#L1209"]
examples:
  bad: [{at: autoPauseDelayInMinutes, inputs: {skuName: GP_Gen5_2, autoPauseDelayInMinutes: -1}}]
  good:
    - inputs: {skuName: GP_S_Gen5_2, autoPauseDelayInMinutes: -1}
    - inputs: {skuName: S0}
