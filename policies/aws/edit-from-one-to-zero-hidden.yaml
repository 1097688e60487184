title: An edit from 1 to 0 inside some blocks is never planned
effect: missed-diff
when: self == 0 && output == 1
table:
  - types: [aws:rds/cluster:Cluster]
    compare: serverlessv2ScalingConfiguration.minCapacity
    cure: Deploy 0.5 first, and then 0.
  - {types: [aws:apigatewayv2/stage:Stage], compare: defaultRouteSettings.throttlingBurstLimit, sources: &stage [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/apigatewayv2/func.resourceStage.goindex]}
  - {types: [aws:apigatewayv2/stage:Stage], compare: defaultRouteSettings.throttlingRateLimit, sources: *stage}
symptom: AWS still has 1, and no update will change it.
cause: The provider hides the removal of this block by overlooking a count that goes from 1 to 0, and that test also matches the numbers inside it.
cure: Deploy another number first, and then 0. A limit of 0 rejects every request, and does not mean unlimited.
proof: documented
sources:
  - https://github.com/crossplane-contrib/provider-upjet-aws/issues/1903
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/rds/func.resourceCluster.goindex
examples:
  bad:
    - {at: serverlessv2ScalingConfiguration.minCapacity, type: aws:rds/cluster:Cluster, inputs: {serverlessv2ScalingConfiguration: {minCapacity: 0, maxCapacity: 2}}, outputs: {serverlessv2ScalingConfiguration: {minCapacity: 1, maxCapacity: 2}}}
    - {at: defaultRouteSettings.throttlingBurstLimit, type: aws:apigatewayv2/stage:Stage, inputs: {defaultRouteSettings: {throttlingBurstLimit: 0}}, outputs: {defaultRouteSettings: {throttlingBurstLimit: 1}}}
    - {at: defaultRouteSettings.throttlingRateLimit, type: aws:apigatewayv2/stage:Stage, inputs: {defaultRouteSettings: {throttlingRateLimit: 0}}, outputs: {defaultRouteSettings: {throttlingRateLimit: 1}}}
  good:
    - {type: aws:rds/cluster:Cluster, inputs: {serverlessv2ScalingConfiguration: {minCapacity: 0, maxCapacity: 2}}, outputs: {}}
