title: A Data Explorer connection to Cosmos DB without a start date is replaced on every run
effect: phantom-replace
types: [azure:kusto/cosmosdbDataConnection:CosmosdbDataConnection]
versions: ">=5.45"
when: "!has(self.retrievalStartDate)"
property: retrievalStartDate
cause: Azure fills in a start date, and removing it forces a replacement.
cure: Add `{property}` to `ignoreChanges`.
fix: {ignore: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.80.0/internal/services/kusto/kusto_cosmosdb_data_connection_resource_test.go, "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.80.0/internal/services/kusto/kusto_cosmosdb_data_connection_resource.go#L80-L85"]
examples:
  bad: [{at: retrievalStartDate, inputs: {tableName: events}}]
  good: [{inputs: {tableName: events, retrievalStartDate: "2023-06-26T12:00:00.6554616Z"}}]
