title: A Cosmos DB container whose indexing policy names no path is updated on every run
effect: phantom-update
types: [azure:cosmosdb/sqlContainer:SqlContainer]
versions: ">=5.32"
each: indexingPolicy
when: self.?indexingMode.orValue('consistent') == 'consistent' && empty(self.?includedPaths) && empty(self.?excludedPaths)
property: includedPaths
cause: Cosmos DB includes the root path in such a policy, and the provider plans to remove it.
cure: 'Set `includedPaths: [{path: "/*"}]`.'
fix: {set: "[{'path': '/*'}]", safe: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/22189, https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cosmos/common/indexing_policy.go]
examples:
  bad: [{at: indexingPolicy.includedPaths, inputs: {indexingPolicy: {indexingMode: consistent}}}]
  good:
    - inputs: {indexingPolicy: {indexingMode: consistent, includedPaths: [{path: "/*"}]}}
    - inputs: {indexingPolicy: {indexingMode: consistent, excludedPaths: [{path: "/*"}]}}
    - inputs: {indexingPolicy: {indexingMode: none}}
