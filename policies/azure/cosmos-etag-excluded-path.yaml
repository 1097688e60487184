title: A Cosmos DB container that excludes `_etag` from its index is updated on every run
effect: phantom-update
types: [azure:cosmosdb/sqlContainer:SqlContainer]
versions: ">=3.23"
each: indexingPolicy.excludedPaths[*].path
when: self == '/"_etag"/?'
cause: Cosmos DB always excludes this path, so the provider drops it from what it reads.
cure: Remove this entry from `excludedPaths`.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/8798
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cosmos/common/indexing_policy.go
examples:
  bad:
    - at: indexingPolicy.excludedPaths[0].path
      inputs: {indexingPolicy: {excludedPaths: [{path: '/"_etag"/?'}]}}
  good:
    - inputs: {indexingPolicy: {excludedPaths: [{path: "/body/*"}]}}
