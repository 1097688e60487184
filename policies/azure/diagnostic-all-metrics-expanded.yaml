title: A SQL database's diagnostic setting for `AllMetrics` is updated again and again
effect: refresh-drift
types: [azure:monitoring/diagnosticSetting:DiagnosticSetting]
when: self.exists(m, m.category == 'AllMetrics')
rival:
  types: [azure:mssql/database:Database]
  join: [{uses: targetResourceId}]
cause: A database has several metric categories, and Azure returns those in place of `AllMetrics`.
cure: List the categories that a refresh shows in the outputs, in place of `AllMetrics`.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssql/mssql_database_extended_auditing_policy_resource_test.go]
table:
  - {each: enabledMetrics, versions: ">=6.24"}
  - {each: metrics, versions: ">=5.88, <7"}
  - {each: metrics, versions: ">=4, <5.88", effect: phantom-update}
examples:
  bad:
    - at: enabledMetrics
      inputs: {targetResourceId: "${database.id}", enabledMetrics: [{category: AllMetrics}]}
      others: &database [{name: database, type: azure:mssql/database:Database, inputs: {name: shop}}]
    - {at: metrics, version: 6.20.0, inputs: {targetResourceId: "${database.id}", metrics: [{category: AllMetrics}]}, others: *database}
    - {at: metrics, version: 5.87.0, inputs: {targetResourceId: "${database.id}", metrics: [{category: AllMetrics}]}, others: *database}
  good:
    - {inputs: {targetResourceId: "${database.id}", enabledMetrics: [{category: Basic}]}, others: *database}
    - inputs: {targetResourceId: "${vault.id}", enabledMetrics: [{category: AllMetrics}]}
      others: [{name: vault, type: azure:keyvault/keyVault:KeyVault, inputs: {name: shop}}]
