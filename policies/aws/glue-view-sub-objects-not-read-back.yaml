title: A view that lists its `subObjects` is updated on every run
effect: phantom-update
types: [aws:glue/catalogTable:CatalogTable]
# Upstream 6.65 made both lists computed, and 7.47 is the first release that can wrap it.
versions: ">=7.24, <7.47"
when: "!empty(self)"
table:
  - each: viewDefinition.subObjects
  - each: viewDefinition.subObjectVersionIds
cause: The provider sends the list, but leaves it out when it reads the view back.
cure: Add `{property}` to `ignoreChanges`. Later updates of the view then send no list, so take it out for those runs.
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.flattenViewDefinition.goindex]
examples:
  bad:
    - {at: viewDefinition.subObjects, inputs: {viewDefinition: {subObjects: ["arn:aws:glue:us-east-1:123456789012:table/lake/orders"]}}}
    - {at: viewDefinition.subObjectVersionIds, inputs: {viewDefinition: {subObjectVersionIds: [1]}}}
  good:
    - inputs: {viewDefinition: {isProtected: true}}
