title: An empty block that AWS does not store is added again and again
effect: phantom-update
# Older releases can hide a change that only adds an empty block. It is first known to show in 6.27.
versions: ">=6.27"
when: self == {}
table:
  # A headers policy must keep one block, so an empty one can go only if another has content.
  - types: [aws:cloudfront/responseHeadersPolicy:ResponseHeadersPolicy]
    each: removeHeadersConfig
    when: &noHeaders >-
      empty(self.?items) && (has(inputs.corsConfig) || has(inputs.serverTimingHeadersConfig) || !empty(inputs.?securityHeadersConfig)
      || !empty(inputs.?customHeadersConfig.?items) || !empty(inputs.?removeHeadersConfig.?items))
  - types: [aws:cloudfront/responseHeadersPolicy:ResponseHeadersPolicy]
    each: customHeadersConfig
    when: *noHeaders
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/26653]
  - types: [aws:s3/bucketWebsiteConfiguration:BucketWebsiteConfiguration, aws:s3/bucketWebsiteConfigurationV2:BucketWebsiteConfigurationV2]
    each: routingRules[*].condition
    when: empty(self.?keyPrefixEquals) && empty(self.?httpErrorCodeReturnedEquals)
    sources: [https://github.com/terraform-aws-modules/terraform-aws-s3-bucket/issues/267]
  - types: [aws:lambda/function:Function]
    versions: ">=6.27, <7.14"
    each: imageConfig
    when: empty(self.?commands) && empty(self.?entryPoints) && empty(self.?workingDirectory)
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/45511]
  - types: [aws:lambda/functionUrl:FunctionUrl]
    each: cors
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/internal/service/lambda/function_url.go]
  - types: [aws:lambda/eventSourceMapping:EventSourceMapping]
    versions: ">=7"
    each: scalingConfig
    sources: &mapping [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/lambda_event_source_mapping.html.markdown]
  - types: [aws:lambda/eventSourceMapping:EventSourceMapping]
    versions: ">=7"
    each: filterCriteria
    when: empty(self.?filters)
    sources: *mapping
  - types: [aws:ecs/taskDefinition:TaskDefinition]
    versions: ">=7"
    effect: phantom-replace
    each: runtimePlatform
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/ecs_task_definition.html.markdown]
  - types: [aws:ec2/launchTemplate:LaunchTemplate]
    versions: ">=7"
    each: iamInstanceProfile
    sources: &launchTemplate [https://github.com/pulumi/pulumi-eks/issues/1086]
  - {types: [aws:ec2/launchTemplate:LaunchTemplate], versions: ">=7", each: placement, sources: *launchTemplate}
  - {types: [aws:ec2/launchTemplate:LaunchTemplate], versions: ">=7", each: monitoring, sources: *launchTemplate}
  - {types: [aws:ec2/launchTemplate:LaunchTemplate], versions: ">=7", each: cpuOptions, sources: *launchTemplate}
  - {types: [aws:ec2/launchTemplate:LaunchTemplate], versions: ">=7", each: enclaveOptions, sources: *launchTemplate}
  - types: [aws:ec2/launchTemplate:LaunchTemplate]
    versions: ">=7"
    each: capacityReservationSpecification
    when: "self == {} || self == {'capacityReservationTarget': {}}"
    sources: *launchTemplate
  - {types: [aws:ec2/launchTemplate:LaunchTemplate], versions: ">=6.51", each: instanceMarketOptions, sources: *launchTemplate}
  - {types: [aws:ec2/launchTemplate:LaunchTemplate], versions: ">=6.27, <6.51", effect: refresh-drift, each: instanceMarketOptions, sources: *launchTemplate}
  # The provider sends these blocks only if they have content, so AWS answers as if they were absent.
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:appmesh/route:Route], path: spec.grpcRoute.timeout, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appmesh/func.expandGRPCTimeout.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:appmesh/route:Route], path: spec.http2Route.timeout, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appmesh/func.expandHTTPTimeout.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:appmesh/route:Route], path: spec.httpRoute.timeout, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appmesh/func.expandHTTPTimeout.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:appmesh/route:Route], path: spec.tcpRoute.timeout, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appmesh/func.expandTCPTimeout.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:appmesh/virtualNode:VirtualNode], path: spec.backendDefaults, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appmesh/func.expandVirtualNodeSpec.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:appmesh/virtualNode:VirtualNode], path: spec.logging, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appmesh/func.expandVirtualNodeSpec.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:appmesh/virtualNode:VirtualNode], path: spec.serviceDiscovery, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appmesh/func.expandVirtualNodeSpec.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:appsync/function:Function], path: syncConfig, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appsync/func.expandSyncConfig.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:appsync/resolver:Resolver], path: syncConfig, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appsync/func.expandSyncConfig.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:cloudfront/responseHeadersPolicy:ResponseHeadersPolicy], path: securityHeadersConfig, when: "has(inputs.corsConfig) || has(inputs.serverTimingHeadersConfig) || !empty(inputs.?customHeadersConfig.?items) || !empty(inputs.?removeHeadersConfig.?items)", given: {serverTimingHeadersConfig: {enabled: true, samplingRate: 10}}, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cloudfront/func.resourceResponseHeadersPolicyCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:codepipeline/customActionType:CustomActionType], path: settings, effect: phantom-replace, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/codepipeline/func.resourceCustomActionTypeCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:ec2/trafficMirrorFilterRule:TrafficMirrorFilterRule], path: destinationPortRange, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.resourceTrafficMirrorFilterRuleCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:ec2/trafficMirrorFilterRule:TrafficMirrorFilterRule], path: sourcePortRange, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.resourceTrafficMirrorFilterRuleCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:emr/cluster:Cluster], path: autoTerminationPolicy, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/emr/func.expandAutoTerminationPolicy.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:imagebuilder/containerRecipe:ContainerRecipe], path: instanceConfiguration, effect: phantom-replace, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/imagebuilder/func.resourceContainerRecipeCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:iot/domainConfiguration:DomainConfiguration], path: authorizerConfig, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/iot/func.resourceDomainConfigurationCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:networkmanager/device:Device], path: awsLocation, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/networkmanager/func.resourceDeviceCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:networkmanager/device:Device], path: location, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/networkmanager/func.resourceDeviceCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:networkmanager/site:Site], path: location, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/networkmanager/func.resourceSiteCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:s3control/storageLensConfiguration:StorageLensConfiguration], path: storageLensConfiguration.accountLevel.activityMetrics, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3control/func.expandAccountLevel.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:s3control/storageLensConfiguration:StorageLensConfiguration], path: storageLensConfiguration.accountLevel.advancedCostOptimizationMetrics, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3control/func.expandAccountLevel.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:s3control/storageLensConfiguration:StorageLensConfiguration], path: storageLensConfiguration.accountLevel.advancedDataProtectionMetrics, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3control/func.expandAccountLevel.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:s3control/storageLensConfiguration:StorageLensConfiguration], path: storageLensConfiguration.accountLevel.detailedStatusCodeMetrics, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3control/func.expandAccountLevel.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:s3control/storageLensConfiguration:StorageLensConfiguration], path: storageLensConfiguration.dataExport, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3control/func.expandStorageLensConfiguration.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:s3control/storageLensConfiguration:StorageLensConfiguration], path: storageLensConfiguration.exclude, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3control/func.expandStorageLensConfiguration.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:s3control/storageLensConfiguration:StorageLensConfiguration], path: storageLensConfiguration.include, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3control/func.expandStorageLensConfiguration.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:scheduler/schedule:Schedule], path: target.sagemakerPipelineParameters, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/scheduler/func.expandTarget.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:scheduler/schedule:Schedule], path: target.sqsParameters, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/scheduler/func.expandTarget.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:servicediscovery/service:Service], path: healthCheckConfig, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/servicediscovery/func.resourceServiceCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:ses/configurationSet:ConfigurationSet], path: trackingOptions, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ses/func.resourceConfigurationSetCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:storagegateway/nfsFileShare:NfsFileShare], path: cacheAttributes, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/storagegateway/func.expandNFSFileShareCacheAttributes.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:timestreamwrite/table:Table], path: magneticStoreWriteProperties.magneticStoreRejectedDataLocation, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/timestreamwrite/func.expandMagneticStoreRejectedDataLocation.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:connect/queue:Queue], path: outboundCallerConfig, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/connect/func.expandOutboundCallerConfig.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:glue/job:Job], path: sourceControlDetails, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.resourceJobCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:kendra/index:Index], path: serverSideEncryptionConfiguration, effect: phantom-replace, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/kendra/func.expandServerSideEncryptionConfiguration.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:mq/broker:Broker], path: ldapServerMetadata, effect: phantom-replace, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/mq/func.resourceBrokerCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:sagemaker/featureGroup:FeatureGroup], path: onlineStoreConfig.securityConfig, effect: phantom-replace, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/sagemaker/func.expandFeatureGroupOnlineStoreConfigSecurityConfig.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:sesv2/configurationSet:ConfigurationSet], path: vdmOptions, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/sesv2/func.resourceConfigurationSetCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:ec2/launchTemplate:LaunchTemplate], path: capacityReservationSpecification.capacityReservationTarget, when: "has(inputs.capacityReservationSpecification.capacityReservationPreference)", given: {capacityReservationSpecification: {capacityReservationPreference: open}}, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.expandLaunchTemplateCapacityReservationSpecificationRequest.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=6.60", proof: documented, types: [aws:ec2/launchTemplate:LaunchTemplate], path: maintenanceOptions, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.expandRequestLaunchTemplateData.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=6.60", proof: documented, types: [aws:ec2/launchTemplate:LaunchTemplate], path: privateDnsNameOptions, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.expandRequestLaunchTemplateData.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=6.60", proof: documented, types: [aws:ec2/launchTemplate:LaunchTemplate], path: networkPerformanceOptions, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.expandRequestLaunchTemplateData.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=6.60", proof: documented, types: [aws:ec2/launchTemplate:LaunchTemplate], path: instanceMarketOptions.spotOptions, when: "has(inputs.instanceMarketOptions.marketType)", given: {instanceMarketOptions: {marketType: spot}}, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.expandLaunchTemplateInstanceMarketOptionsRequest.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=6.60", proof: reported, types: [aws:batch/jobDefinition:JobDefinition], path: timeout, sources: [https://github.com/terraform-aws-modules/terraform-aws-batch/pull/28, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/batch/func.resourceJobDefinitionCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=6.60", proof: documented, types: [aws:batch/jobDefinition:JobDefinition], path: retryStrategy, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/batch/func.resourceJobDefinitionCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=6.60", proof: documented, types: [aws:eks/nodeGroup:NodeGroup], path: remoteAccess, effect: phantom-replace, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/eks/func.expandRemoteAccessConfig.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=6.60", proof: documented, types: [aws:apprunner/service:Service], path: sourceConfiguration.authenticationConfiguration, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/apprunner/func.expandServiceAuthenticationConfiguration.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=6.60", proof: documented, types: [aws:imagebuilder/infrastructureConfiguration:InfrastructureConfiguration], path: instanceMetadataOptions, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/imagebuilder/func.resourceInfrastructureConfigurationCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=6.60", proof: documented, types: [aws:imagebuilder/infrastructureConfiguration:InfrastructureConfiguration], path: placement, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/imagebuilder/func.resourceInfrastructureConfigurationCreate.goindex]}
  - {family: empty-dropped, value: {}, proof: documented, types: [aws:glue/catalogTable:CatalogTable], path: storageDescriptor.serDeInfo, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.expandSerDeInfo.goindex, https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/glue/catalog_table_test.go]}
  - {family: empty-dropped, value: {}, proof: documented, types: [aws:glue/catalogTable:CatalogTable], path: storageDescriptor.skewedInfo, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.expandSkewedInfo.goindex, https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/glue/catalog_table_test.go]}
  - {family: empty-dropped, value: {}, proof: reported, types: [aws:accessanalyzer/analyzer:Analyzer], path: configuration, effect: phantom-replace, when: "inputs.?type.orValue('ACCOUNT') in ['ACCOUNT', 'ORGANIZATION']", sources: [https://github.com/hashicorp/terraform-provider-aws/issues/37057, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/accessanalyzer/func.resourceAnalyzerCreate.goindex]}
  - {family: empty-dropped, value: {}, proof: documented, types: [aws:s3/inventory:Inventory], path: filter, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3/func.resourceBucketInventoryPut.goindex]}
  - {family: empty-dropped, value: {}, proof: documented, types: [aws:cognito/userPool:UserPool], path: deviceConfiguration, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cognitoidp/func.resourceUserPoolCreate.goindex, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cognitoidp/func.flattenDeviceConfigurationType.goindex]}
  - {family: empty-dropped, value: {}, proof: documented, types: [aws:lambda/functionEventInvokeConfig:FunctionEventInvokeConfig], path: destinationConfig, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/lambda/func.flattenFunctionEventInvokeConfigDestinationConfig.goindex]}
  # An update with this block also sends an empty `inputTemplate`, so its removal is not marked safe.
  - {family: empty-dropped, value: {}, proof: documented, types: [aws:pipes/pipe:Pipe], path: targetParameters, fix: {remove: true}, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/pipes/func.resourcePipeRead.goindex, https://github.com/hashicorp/terraform-provider-aws/issues/40007]}
  - {family: empty-dropped, value: {}, proof: documented, types: [aws:pipes/pipe:Pipe], path: enrichmentParameters, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/pipes/func.resourcePipeRead.goindex]}
  - {family: empty-dropped, value: {}, proof: documented, types: [aws:synthetics/canary:Canary], path: artifactConfig, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/synthetics/func.expandCanaryArtifactConfig.goindex]}
  - {family: empty-dropped, value: {}, proof: documented, types: [aws:iot/thingGroup:ThingGroup], path: properties, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/iot/func.resourceThingGroupRead.goindex]}
  - {family: empty-dropped, value: {}, proof: documented, types: [aws:cloudwatch/eventTarget:EventTarget], path: httpTarget, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/events/func.expandPutTargetsInput.goindex, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/events/func.resourceTargetFlatten.goindex]}
  # These blocks are also lost when their keys are present and hold nothing.
  - types: [aws:s3/bucketIntelligentTieringConfiguration:BucketIntelligentTieringConfiguration]
    each: filter
    when: empty(self.?prefix) && empty(self.?tags)
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3/func.expandIntelligentTieringFilter.goindex]
  - types: [aws:s3/analyticsConfiguration:AnalyticsConfiguration]
    each: filter
    when: empty(self.?prefix) && empty(self.?tags)
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3/func.expandAnalyticsFilter.goindex]
  - types: [aws:appsync/resolver:Resolver]
    each: cachingConfig
    when: "!isSet(self.?ttl) && empty(self.?cachingKeys)"
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appsync/func.flattenCachingConfig.goindex]
  - {types: [aws:cloudfront/cachePolicy:CachePolicy], versions: ">=6.60", each: parametersInCacheKeyAndForwardedToOrigin.cookiesConfig.cookies, when: "empty(self.?items)", proof: documented, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cloudfront/func.flattenCachePolicyCookiesConfig.goindex]}
  - {types: [aws:cloudfront/cachePolicy:CachePolicy], versions: ">=6.60", each: parametersInCacheKeyAndForwardedToOrigin.headersConfig.headers, when: "empty(self.?items)", proof: documented, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cloudfront/func.flattenCachePolicyHeadersConfig.goindex]}
  - {types: [aws:cloudfront/cachePolicy:CachePolicy], versions: ">=6.60", each: parametersInCacheKeyAndForwardedToOrigin.queryStringsConfig.queryStrings, when: "empty(self.?items)", proof: documented, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cloudfront/func.flattenCachePolicyQueryStringsConfig.goindex]}
  - {types: [aws:cloudfront/originRequestPolicy:OriginRequestPolicy], versions: ">=6.60", each: cookiesConfig.cookies, when: "empty(self.?items)", proof: documented, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cloudfront/func.flattenOriginRequestPolicyCookiesConfig.goindex]}
  - {types: [aws:cloudfront/originRequestPolicy:OriginRequestPolicy], versions: ">=6.60", each: headersConfig.headers, when: "empty(self.?items)", proof: documented, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cloudfront/func.flattenOriginRequestPolicyHeadersConfig.goindex]}
  - {types: [aws:cloudfront/originRequestPolicy:OriginRequestPolicy], versions: ">=6.60", each: queryStringsConfig.queryStrings, when: "empty(self.?items)", proof: documented, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cloudfront/func.flattenOriginRequestPolicyQueryStringsConfig.goindex]}
  - {types: [aws:cloudfront/responseHeadersPolicy:ResponseHeadersPolicy], versions: ">=6.60", each: corsConfig.accessControlExposeHeaders, when: "empty(self.?items)", proof: documented, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cloudfront/func.flattenResponseHeadersPolicyCorsConfig.goindex]}
  - types: [aws:grafana/workspace:Workspace]
    versions: ">=7.20"
    each: networkAccessControl
    when: size(self.prefixListIds) == 0 && size(self.vpceIds) == 0
    cause: The provider sends two empty lists as no restriction, which leaves the workspace open to every network, and then plans to add the block again.
    cure: To restrict the workspace, list the prefix lists or endpoints that may reach it. If it is meant to be open, remove `networkAccessControl`.
    fix: false
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/grafana/func.expandNetworkAccessControl.goindex, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/grafana/func.flattenNetworkAccessControl.goindex]
  # After an update of its security settings a cluster may return the block, so the state decides for one that exists.
  - types: [aws:msk/cluster:Cluster]
    each: clientAuthentication.tls
    when: empty(self.?certificateAuthorityArns) && !resource.?exists.orValue(false)
    cure: &unlessStored Leave `{property}` out when it has no content, unless the cluster is deployed and its outputs hold the block.
    fix: {remove: true}
    proof: reported
    sources: &msk [https://github.com/hashicorp/terraform-provider-aws/issues/24914, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/kafka/func.expandClientAuthentication.goindex]
  - {types: [aws:msk/cluster:Cluster], each: clientAuthentication.sasl, when: "self == {} && !resource.?exists.orValue(false)", cure: *unlessStored, fix: {remove: true}, proof: reported, sources: *msk}
  - {types: [aws:msk/cluster:Cluster], compare: clientAuthentication.tls, when: "empty(self.?certificateAuthorityArns) && output == null", proof: reported, sources: *msk}
cause: A block with no content is not sent or not read back, so the state lacks it and the provider plans to add it.
cure: Leave `{property}` out when it has no content.
fix: {remove: true, safe: true}
proof: reproduced
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/41684]
examples:
  bad:
    - at: removeHeadersConfig
      type: aws:cloudfront/responseHeadersPolicy:ResponseHeadersPolicy
      inputs: {securityHeadersConfig: {contentTypeOptions: {override: true}}, removeHeadersConfig: {items: []}}
      replay: &lab {skip: "the mock lacks response headers policies"}
    - at: routingRules[0].condition
      type: aws:s3/bucketWebsiteConfiguration:BucketWebsiteConfiguration
      inputs: {bucket: site, indexDocument: {suffix: index.html}, routingRules: [{condition: {}, redirect: {hostName: example.com}}]}
      replay:
        at: routingRule
        needs:
          - &site {name: site, type: aws:s3/bucket:Bucket, inputs: {}}
        written: {bucket: "${site.id}", routingRules: null, routingRule: [{condition: {}, redirect: {hostName: example.com}}]}
    - {at: imageConfig, type: "aws:lambda/function:Function", version: 6.83.0, inputs: {packageType: Image, imageConfig: {}}}
    - at: runtimePlatform
      type: "aws:ecs/taskDefinition:TaskDefinition"
      inputs: {family: api, runtimePlatform: {}}
      replay: {written: {containerDefinitions: {$json: [{name: app, image: nginx, memory: 128}]}}}
    - {at: monitoring, type: "aws:ec2/launchTemplate:LaunchTemplate", inputs: {instanceType: t3.small, monitoring: {}}}
    - at: filterCriteria
      type: "aws:lambda/eventSourceMapping:EventSourceMapping"
      inputs: {functionName: worker, filterCriteria: {filters: []}}
      replay: {skip: "the mock stores the empty block"}
    - {at: instanceMarketOptions, type: "aws:ec2/launchTemplate:LaunchTemplate", version: 7.31.0, inputs: {instanceType: t3.small, instanceMarketOptions: {}}}
    - {at: instanceMarketOptions, type: "aws:ec2/launchTemplate:LaunchTemplate", version: 6.27.0, inputs: {instanceType: t3.small, instanceMarketOptions: {}}}
    - {at: customHeadersConfig, type: aws:cloudfront/responseHeadersPolicy:ResponseHeadersPolicy, version: 7.30.0, inputs: {removeHeadersConfig: {items: [{header: Server}]}, customHeadersConfig: {}}, replay: &unset {skip: It is not set up for the lab.}}
    - {at: cors, type: aws:lambda/functionUrl:FunctionUrl, version: 7.30.0, inputs: {cors: {}}, replay: *unset}
    - {at: scalingConfig, type: aws:lambda/eventSourceMapping:EventSourceMapping, version: 7.30.0, inputs: {scalingConfig: {}}, replay: *unset}
    - {at: iamInstanceProfile, type: aws:ec2/launchTemplate:LaunchTemplate, version: 7.30.0, inputs: {iamInstanceProfile: {}}, replay: *unset}
    - {at: placement, type: aws:ec2/launchTemplate:LaunchTemplate, version: 7.30.0, inputs: {placement: {}}, replay: *unset}
    - {at: cpuOptions, type: aws:ec2/launchTemplate:LaunchTemplate, version: 7.30.0, inputs: {cpuOptions: {}}, replay: *unset}
    - {at: enclaveOptions, type: aws:ec2/launchTemplate:LaunchTemplate, version: 7.30.0, inputs: {enclaveOptions: {}}, replay: *unset}
    - {at: capacityReservationSpecification, type: aws:ec2/launchTemplate:LaunchTemplate, version: 7.30.0, inputs: {capacityReservationSpecification: {}}, replay: *unset}
    - {at: filter, type: aws:s3/bucketIntelligentTieringConfiguration:BucketIntelligentTieringConfiguration, inputs: {filter: {prefix: ""}}, replay: *unset}
    - {at: filter, type: aws:s3/analyticsConfiguration:AnalyticsConfiguration, inputs: {filter: {prefix: ""}}, replay: *unset}
    - {at: cachingConfig, type: aws:appsync/resolver:Resolver, inputs: {type: Query, field: post, cachingConfig: {cachingKeys: []}}, replay: *unset}
    - {at: parametersInCacheKeyAndForwardedToOrigin.cookiesConfig.cookies, type: aws:cloudfront/cachePolicy:CachePolicy, inputs: {parametersInCacheKeyAndForwardedToOrigin: {cookiesConfig: {cookieBehavior: none, cookies: {items: []}}}}, replay: *unset}
    - {at: parametersInCacheKeyAndForwardedToOrigin.headersConfig.headers, type: aws:cloudfront/cachePolicy:CachePolicy, inputs: {parametersInCacheKeyAndForwardedToOrigin: {headersConfig: {headerBehavior: none, headers: {}}}}, replay: *unset}
    - {at: parametersInCacheKeyAndForwardedToOrigin.queryStringsConfig.queryStrings, type: aws:cloudfront/cachePolicy:CachePolicy, inputs: {parametersInCacheKeyAndForwardedToOrigin: {queryStringsConfig: {queryStringBehavior: none, queryStrings: {items: []}}}}, replay: *unset}
    - {at: cookiesConfig.cookies, type: aws:cloudfront/originRequestPolicy:OriginRequestPolicy, inputs: {cookiesConfig: {cookieBehavior: none, cookies: {items: []}}}, replay: *unset}
    - {at: headersConfig.headers, type: aws:cloudfront/originRequestPolicy:OriginRequestPolicy, inputs: {headersConfig: {headerBehavior: none, headers: {}}}, replay: *unset}
    - {at: queryStringsConfig.queryStrings, type: aws:cloudfront/originRequestPolicy:OriginRequestPolicy, inputs: {queryStringsConfig: {queryStringBehavior: none, queryStrings: {items: []}}}, replay: *unset}
    - {at: corsConfig.accessControlExposeHeaders, type: aws:cloudfront/responseHeadersPolicy:ResponseHeadersPolicy, inputs: {corsConfig: {accessControlExposeHeaders: {items: []}}}, replay: *unset}
    - {at: networkAccessControl, type: aws:grafana/workspace:Workspace, inputs: {networkAccessControl: {prefixListIds: [], vpceIds: []}}, replay: *unset}
    - {at: clientAuthentication.tls, type: aws:msk/cluster:Cluster, inputs: &emptyTls {clientAuthentication: {sasl: {iam: true}, tls: {certificateAuthorityArns: []}}}, replay: *unset}
    - {at: clientAuthentication.sasl, type: aws:msk/cluster:Cluster, inputs: {clientAuthentication: {unauthenticated: true, sasl: {}}}, replay: *unset}
    - {at: clientAuthentication.tls, type: aws:msk/cluster:Cluster, inputs: *emptyTls, outputs: {clientAuthentication: {sasl: {iam: true}}}, replay: *unset}
    - {at: capacityReservationSpecification, type: aws:ec2/launchTemplate:LaunchTemplate, inputs: {capacityReservationSpecification: {capacityReservationTarget: {}}}, replay: *unset}
  good:
    - {type: "aws:ec2/launchTemplate:LaunchTemplate", inputs: {instanceType: t3.small, monitoring: {enabled: true}}}
    - type: "aws:lambda/eventSourceMapping:EventSourceMapping"
      inputs: {functionName: worker, scalingConfig: {maximumConcurrency: 5}}
      replay:
        files: {code.zip: "never run"}
        needs:
          - name: runner
            type: aws:iam/role:Role
            inputs: {name: runner, assumeRolePolicy: {$json: {Version: "2012-10-17", Statement: [{Effect: Allow, Principal: {Service: lambda.amazonaws.com}, Action: sts:AssumeRole}]}}}
          - name: function
            type: aws:lambda/function:Function
            inputs: {runtime: python3.12, handler: main.run, role: "${runner.arn}", filename: code.zip, name: worker}
          - {name: jobs, type: aws:sqs/queue:Queue, inputs: {}}
        written: {functionName: "${function.arn}", eventSourceArn: "${jobs.arn}"}
    - type: aws:cloudfront/responseHeadersPolicy:ResponseHeadersPolicy
      inputs: {removeHeadersConfig: {items: [{header: Server}]}}
      replay: *lab
    - type: aws:s3/bucketWebsiteConfiguration:BucketWebsiteConfiguration
      inputs:
        bucket: site
        indexDocument: {suffix: index.html}
        routingRules: [{condition: {keyPrefixEquals: docs/}, redirect: {hostName: example.com}}]
      replay:
        needs: [*site]
        written: {bucket: "${site.id}", routingRules: null, routingRule: [{condition: {keyPrefixEquals: "docs/"}, redirect: {hostName: example.com}}]}
    - {type: "aws:ec2/launchTemplate:LaunchTemplate", inputs: {instanceType: t3.small, instanceMarketOptions: {marketType: spot}}}
    - {type: aws:cloudfront/originRequestPolicy:OriginRequestPolicy, inputs: {cookiesConfig: {cookieBehavior: whitelist, cookies: {items: [session]}}, headersConfig: {headerBehavior: none}}, replay: *unset}
    - {type: aws:appsync/resolver:Resolver, inputs: {type: Query, field: post, cachingConfig: {ttl: 60}}, replay: *unset}
    - {type: aws:grafana/workspace:Workspace, inputs: {networkAccessControl: {prefixListIds: [], vpceIds: [vpce-01]}}, replay: *unset}
    - {type: aws:msk/cluster:Cluster, inputs: *emptyTls, outputs: {}, replay: *unset}
    - {type: aws:cloudwatch/eventTarget:EventTarget, inputs: {rule: nightly, retryPolicy: {}}, note: Read leaves this block as it was planned., replay: *unset}
