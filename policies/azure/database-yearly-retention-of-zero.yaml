title: A SQL database whose yearly retention is `P0Y` is updated on every run
effect: phantom-update
types: [azure:mssql/database:Database]
versions: ">=4"
each: longTermRetentionPolicy.yearlyRetention
when: self.matches('^P0[YMWD]$')
canonical: "'PT0S'"
cause: Azure returns a retention of zero as `PT0S`, and the provider compares the text as it is.
cure: Write `PT0S`.
fix: {safe: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/9067, https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.80.0/internal/services/mssql/helper/sql_retention_policies.go]
examples:
  bad: [{at: longTermRetentionPolicy.yearlyRetention, inputs: {longTermRetentionPolicy: {weeklyRetention: P8W, yearlyRetention: P0Y}}}]
  good:
    - inputs: {longTermRetentionPolicy: {weeklyRetention: P8W, yearlyRetention: PT0S}}
    - inputs: {longTermRetentionPolicy: {yearlyRetention: P10Y, weekOfYear: 1}}
