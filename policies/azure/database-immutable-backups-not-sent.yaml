title: A SQL database's `immutableBackupsEnabled` is never applied, and is planned on every run
effect: phantom-update
types: [azure:mssql/database:Database]
versions: ">=6.10, <7"
each: longTermRetentionPolicy.immutableBackupsEnabled
when: self == true
cause: The provider accepts the switch, but neither sends nor reads it.
cure: Leave out `immutableBackupsEnabled`. It does not make the backups immutable, so that has to be set up in Azure.
fix: {remove: true, safe: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssql/helper/sql_retention_policies.go#L91-L156", "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssql/mssql_database_resource.go#L1927-L1931"]
examples:
  bad: [{at: longTermRetentionPolicy.immutableBackupsEnabled, inputs: {longTermRetentionPolicy: {weeklyRetention: P4W, immutableBackupsEnabled: true}}}]
  good: [{inputs: {longTermRetentionPolicy: {weeklyRetention: P4W, immutableBackupsEnabled: false}}}]
