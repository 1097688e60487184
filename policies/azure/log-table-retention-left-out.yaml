title: A Log Analytics table that leaves out a retention period is updated on every run
effect: phantom-update
types: [azure:loganalytics/workspaceTable:WorkspaceTable]
cause: Azure returns the period that applies by default, and the provider plans to remove it.
cure: Set `{property}`, to the value in the outputs if the table is deployed, since a shorter period deletes logs. Or add it to `ignoreChanges`.
fix: {ignore: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.80.0/internal/services/loganalytics/log_analytics_workspace_table_resource.go#L246-L249", https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.80.0/internal/services/loganalytics/log_analytics_workspace_table_resource_test.go, https://github.com/hashicorp/terraform-provider-azurerm/pull/31008]
table:
  - versions: ">=6.3"
    when: self.plan in ['Analytics', 'Basic'] && !has(self.totalRetentionInDays)
    property: totalRetentionInDays
  - versions: ">=6.25"
    when: self.plan == 'Analytics' && !has(self.retentionInDays)
    property: retentionInDays
examples:
  bad:
    - {at: totalRetentionInDays, inputs: {plan: Analytics, retentionInDays: 60}}
    - {at: totalRetentionInDays, inputs: {plan: Basic}}
    - {at: retentionInDays, inputs: {plan: Analytics, totalRetentionInDays: 180}}
  good:
    - inputs: {plan: Analytics, retentionInDays: 60, totalRetentionInDays: 60}
    - inputs: {plan: Basic, totalRetentionInDays: 180}
