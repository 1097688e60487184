title: A table that sets the parameter `table_type` to `ICEBERG` is updated on every run
effect: phantom-update
types: [aws:glue/catalogTable:CatalogTable]
versions: ">=6.1"
each: parameters.table_type
when: self == 'ICEBERG'
cause: The provider drops `table_type` and `metadata_location` from an Iceberg table's parameters when it reads them.
cure: Add `parameters.table_type` and `parameters.metadata_location` to `ignoreChanges`. An update keeps the values that Glue holds.
fix: {ignore: [$.parameters.table_type, $.parameters.metadata_location]}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.flattenNonManagedParameters.goindex
  - https://github.com/hashicorp/terraform-provider-aws/pull/33374
examples:
  bad:
    - {at: parameters.table_type, inputs: {parameters: {table_type: ICEBERG, format: parquet}}}
  good:
    - inputs: {parameters: {format: parquet}, openTableFormatInput: {icebergInput: {metadataOperation: CREATE}}}
    - inputs: {parameters: {table_type: DELTA}}
