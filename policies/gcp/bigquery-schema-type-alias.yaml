title: A table whose schema uses STRUCT, DECIMAL or BIGDECIMAL is replaced on every run
effect: phantom-replace
types: [gcp:bigquery/table:Table]
versions: ">=4.9"
each: schema.**.type
canonical: "{'STRUCT': 'RECORD', 'DECIMAL': 'NUMERIC', 'BIGDECIMAL': 'BIGNUMERIC'}[self.upperAscii()]"
cause: BigQuery returns the type under its other name, and the provider reads that as a change of column type.
cure: Write `RECORD` for `STRUCT`, `NUMERIC` for `DECIMAL` and `BIGNUMERIC` for `BIGDECIMAL`.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/9132
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/bigquery_table.html.markdown
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/bigquery/resource_bigquery_table.go
examples:
  bad:
    - at: schema[0].type
      inputs: {datasetId: orders, tableId: lines, schema: {$json: [{name: price, type: DECIMAL}]}}
    - at: schema[0].fields[0].type
      inputs:
        datasetId: orders
        tableId: lines
        schema: {$json: [{name: buyer, type: RECORD, fields: [{name: home, type: struct, fields: [{name: city, type: STRING}]}]}]}
  good:
    - inputs: {datasetId: orders, tableId: lines, schema: {$json: [{name: price, type: NUMERIC}]}}
    - note: The provider knows these aliases.
      inputs: {datasetId: orders, tableId: lines, schema: {$json: [{name: count, type: INT64}, {name: paid, type: bool}]}}
