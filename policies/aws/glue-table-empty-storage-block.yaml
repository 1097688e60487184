title: An empty `serDeInfo` or `skewedInfo` is added again on every run
family: empty-dropped
types: [aws:glue/catalogTable:CatalogTable]
value: {}
table:
  - path: storageDescriptor.serDeInfo
  - path: storageDescriptor.skewedInfo
cause: The provider sends nothing for an empty block, so Glue returns none.
fix: {safe: true}
proof: documented
sources:
  - https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/glue/catalog_table_test.go
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.expandSerDeInfo.goindex
