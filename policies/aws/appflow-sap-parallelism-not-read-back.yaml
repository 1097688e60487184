title: A flow with an SAP OData `parallelismConfig` is updated on every run
effect: phantom-update
types: [aws:appflow/flow:Flow]
versions: ">=6.83"
each: sourceFlowConfig.sourceConnectorProperties.sapoData.parallelismConfig
when: self != {}
cause: The provider never stores this block, and so plans to add it.
cure: Leave `parallelismConfig` out, and AppFlow uses its default parallelism.
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appflow/func.flattenSAPODataSourceProperties.goindex]
examples:
  bad:
    - at: sourceFlowConfig.sourceConnectorProperties.sapoData.parallelismConfig
      inputs: {sourceFlowConfig: {sourceConnectorProperties: {sapoData: {objectPath: /orders, parallelismConfig: {maxPageSize: 4}}}}}
  good: [{inputs: {sourceFlowConfig: {sourceConnectorProperties: {sapoData: {objectPath: /orders, paginationConfig: {maxPageSize: 100}}}}}}]
