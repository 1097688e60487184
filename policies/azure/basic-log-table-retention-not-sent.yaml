title: The total retention of a Basic Log Analytics table is planned on every run and never applied
effect: phantom-update
types: [azure:loganalytics/workspaceTable:WorkspaceTable]
versions: ">=5.66, <6.3"
each: totalRetentionInDays
when: inputs.plan == 'Basic' && self > 0
cause: This version sends and reads the total retention only for the Analytics plan.
cure: Upgrade the provider. The period then takes effect, and Azure deletes logs that are older.
fix: {upgrade: 6.3.0}
risks: [loses-data]
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/27358, https://github.com/hashicorp/terraform-provider-azurerm/pull/27420]
examples:
  bad: [{at: totalRetentionInDays, inputs: {plan: Basic, totalRetentionInDays: 90}}]
  good:
    - inputs: {plan: Analytics, retentionInDays: 30, totalRetentionInDays: 90}
    - {version: 6.3.0, inputs: {plan: Basic, totalRetentionInDays: 90}}
