title: A SQL database that names a backup week but keeps no yearly backup is updated on every run
effect: phantom-update
types: [azure:mssql/database:Database]
versions: ">=5.44"
each: longTermRetentionPolicy
# A deployed database keeps a yearly retention that the program no longer names.
when: >-
  self.weekOfYear > 1
  && (has(self.yearlyRetention) ? self.yearlyRetention.matches('^(PT0S|P0[YMWD])$') : !resource.?exists.orValue(false))
property: weekOfYear
cause: Azure keeps the week only beside a yearly retention, and the provider then stores 1.
cure: Set `weekOfYear` to 1, or set `yearlyRetention` if you want a yearly backup.
fix: {set: "1"}
proof: reported
sources: [https://github.com/Azure/azure-rest-api-specs/issues/18259, "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.80.0/internal/services/mssql/helper/sql_retention_policies.go#L123"]
examples:
  bad:
    - {at: longTermRetentionPolicy.weekOfYear, inputs: {longTermRetentionPolicy: {weeklyRetention: P4W, weekOfYear: 26}}}
    - {at: longTermRetentionPolicy.weekOfYear, inputs: {longTermRetentionPolicy: {yearlyRetention: PT0S, weekOfYear: 26}}}
  good:
    - inputs: {longTermRetentionPolicy: {yearlyRetention: P1Y, weekOfYear: 26}}
    - inputs: {longTermRetentionPolicy: {weeklyRetention: P4W, weekOfYear: 1}}
    - {exists: true, inputs: {longTermRetentionPolicy: {weeklyRetention: P4W, weekOfYear: 26}}}
