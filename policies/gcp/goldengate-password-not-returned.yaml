title: A GoldenGate connection with a password is replaced on every run
effect: phantom-replace
types: [gcp:oracledatabase/goldengateConnection:GoldengateConnection]
each: properties.*.password
when: self != '' && path[1].matches('^(amazonRedshift|azureSynapseAnalytics|databricks|db2|elasticsearch|goldengate|kafkaSchemaRegistry|microsoftSqlserver|mongodb)ConnectionProperties$')
cause: The password is input only. For these kinds of connection the provider stores the empty answer, and replaces the connection to set it again.
cure: Put `{property}` in `ignoreChanges`. That also hides a new password, so take it out again for any change that replaces the connection.
fix: {ignore: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/oracledatabase/resource_oracle_database_goldengate_connection.go#L3546]
examples:
  bad:
    - at: properties.db2ConnectionProperties.password
      inputs: {properties: {db2ConnectionProperties: {password: example}}}
  good:
    - inputs: {properties: {mysqlConnectionProperties: {password: example}}}
