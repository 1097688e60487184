family: empty-dropped
value: {}
proof: documented
fix: {safe: true}
cause: AWS stores nothing for a block with no content, so the state lacks it and the provider plans to add it.
table:
  - id: aws-cognito-empty-device-configuration
    types: [aws:cognito/userPool:UserPool]
    path: deviceConfiguration
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cognitoidp/func.resourceUserPoolCreate.goindex, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cognitoidp/func.flattenDeviceConfigurationType.goindex]
  - id: aws-lambda-empty-destination-config
    types: [aws:lambda/functionEventInvokeConfig:FunctionEventInvokeConfig]
    path: destinationConfig
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/lambda/func.flattenFunctionEventInvokeConfigDestinationConfig.goindex]
  - id: aws-pipe-empty-parameters
    title: An empty block of parameters of a pipe is not stored, and is planned again
    types: [aws:pipes/pipe:Pipe]
    versions: ">=6"
    path: targetParameters
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/pipes/func.resourcePipeRead.goindex, https://github.com/hashicorp/terraform-provider-aws/issues/40007]
  - id: aws-pipe-empty-parameters
    types: [aws:pipes/pipe:Pipe]
    versions: ">=6"
    path: enrichmentParameters
  - id: aws-canary-empty-artifact-config
    types: [aws:synthetics/canary:Canary]
    path: artifactConfig
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/synthetics/func.expandCanaryArtifactConfig.goindex]
  - id: aws-iot-thing-group-empty-properties
    types: [aws:iot/thingGroup:ThingGroup]
    path: properties
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/iot/func.resourceThingGroupRead.goindex]
  - id: aws-event-target-empty-http-target
    types: [aws:cloudwatch/eventTarget:EventTarget]
    path: httpTarget
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/events/func.expandPutTargetsInput.goindex, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/events/func.resourceTargetFlatten.goindex]
