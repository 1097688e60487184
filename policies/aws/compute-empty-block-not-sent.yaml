title: An empty block that the provider does not send is added on every run
effect: phantom-update
# Older releases hide a change that only adds an empty block. The bound errs on the late side.
versions: ">=6.60"
when: self == {}
table:
  - types: [aws:batch/jobDefinition:JobDefinition]
    each: timeout
    proof: reported
    sources: [https://github.com/terraform-aws-modules/terraform-aws-batch/pull/28, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/batch/func.resourceJobDefinitionCreate.goindex]
  - types: [aws:batch/jobDefinition:JobDefinition]
    each: retryStrategy
  - types: [aws:eks/nodeGroup:NodeGroup]
    effect: phantom-replace
    each: remoteAccess
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/eks/func.expandRemoteAccessConfig.goindex]
  - types: [aws:ec2/launchTemplate:LaunchTemplate]
    each: maintenanceOptions
    sources: &template [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.expandRequestLaunchTemplateData.goindex]
  - {types: [aws:ec2/launchTemplate:LaunchTemplate], each: privateDnsNameOptions, sources: *template}
  - {types: [aws:ec2/launchTemplate:LaunchTemplate], each: networkPerformanceOptions, sources: *template}
  - types: [aws:ec2/launchTemplate:LaunchTemplate]
    each: instanceMarketOptions.spotOptions
    when: self == {} && has(inputs.instanceMarketOptions.marketType)
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.expandLaunchTemplateInstanceMarketOptionsRequest.goindex]
  - types: [aws:apprunner/service:Service]
    each: sourceConfiguration.authenticationConfiguration
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/apprunner/func.expandServiceAuthenticationConfiguration.goindex]
  - types: [aws:imagebuilder/infrastructureConfiguration:InfrastructureConfiguration]
    each: instanceMetadataOptions
    sources: &builder [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/imagebuilder/func.resourceInfrastructureConfigurationCreate.goindex]
  - {types: [aws:imagebuilder/infrastructureConfiguration:InfrastructureConfiguration], each: placement, sources: *builder}
cause: The provider leaves a block with no content out of its request, so the state lacks it and the next run plans to add it.
cure: Leave `{property}` out when it has no content.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/batch/func.resourceJobDefinitionCreate.goindex]
examples:
  bad:
    - {at: timeout, type: aws:batch/jobDefinition:JobDefinition, inputs: {type: container, timeout: {}}}
    - {at: retryStrategy, type: aws:batch/jobDefinition:JobDefinition, inputs: {type: container, retryStrategy: {}}}
    - {at: remoteAccess, type: aws:eks/nodeGroup:NodeGroup, inputs: {remoteAccess: {}}}
    - {at: maintenanceOptions, type: aws:ec2/launchTemplate:LaunchTemplate, inputs: {maintenanceOptions: {}}}
    - {at: privateDnsNameOptions, type: aws:ec2/launchTemplate:LaunchTemplate, inputs: {privateDnsNameOptions: {}}}
    - {at: networkPerformanceOptions, type: aws:ec2/launchTemplate:LaunchTemplate, version: 7.30.0, inputs: {networkPerformanceOptions: {}}}
    - {at: instanceMarketOptions.spotOptions, type: aws:ec2/launchTemplate:LaunchTemplate, inputs: {instanceMarketOptions: {marketType: spot, spotOptions: {}}}}
    - {at: sourceConfiguration.authenticationConfiguration, type: aws:apprunner/service:Service, inputs: {sourceConfiguration: {authenticationConfiguration: {}}}}
    - {at: instanceMetadataOptions, type: aws:imagebuilder/infrastructureConfiguration:InfrastructureConfiguration, inputs: {instanceMetadataOptions: {}}}
    - {at: placement, type: aws:imagebuilder/infrastructureConfiguration:InfrastructureConfiguration, version: 7.30.0, inputs: {placement: {}}}
  good:
    - {type: aws:batch/jobDefinition:JobDefinition, inputs: {type: container, timeout: {attemptDurationSeconds: 60}, retryStrategy: {attempts: 1}}}
    - {type: aws:eks/nodeGroup:NodeGroup, inputs: {remoteAccess: {ec2SshKey: admin}}}
