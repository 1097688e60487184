title: An empty block that AWS does not store is added again and again
effect: phantom-update
when: self == {}
table:
  - types: [aws:cloudfront/responseHeadersPolicy:ResponseHeadersPolicy]
    each: removeHeadersConfig
    when: empty(self.?items)
  - types: [aws:cloudfront/responseHeadersPolicy:ResponseHeadersPolicy]
    each: customHeadersConfig
    when: empty(self.?items)
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/26653]
  - types: [aws:s3/bucketWebsiteConfiguration:BucketWebsiteConfiguration, aws:s3/bucketWebsiteConfigurationV2:BucketWebsiteConfigurationV2]
    each: routingRules[*].condition
    when: empty(self.?keyPrefixEquals) && empty(self.?httpErrorCodeReturnedEquals)
    sources: [https://github.com/terraform-aws-modules/terraform-aws-s3-bucket/issues/267]
  - types: [aws:lambda/function:Function]
    versions: "<7.13"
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
  - {types: [aws:ec2/launchTemplate:LaunchTemplate], versions: ">=7", each: capacityReservationSpecification, sources: *launchTemplate}
  - {types: [aws:ec2/launchTemplate:LaunchTemplate], versions: ">=7", each: instanceMarketOptions, sources: *launchTemplate}
  - {types: [aws:ec2/launchTemplate:LaunchTemplate], versions: "<7", effect: refresh-drift, each: instanceMarketOptions, sources: *launchTemplate}
  # The provider sends these blocks only if they have content, so AWS answers as if they were absent.
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:appmesh/route:Route], path: spec.grpcRoute.timeout, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appmesh/func.expandTCPTimeout.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:appmesh/route:Route], path: spec.http2Route.timeout, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appmesh/func.expandTCPTimeout.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:appmesh/route:Route], path: spec.httpRoute.timeout, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appmesh/func.expandTCPTimeout.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:appmesh/route:Route], path: spec.tcpRoute.timeout, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appmesh/func.expandTCPTimeout.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:appmesh/virtualNode:VirtualNode], path: spec.backendDefaults, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appmesh/func.expandVirtualNodeSpec.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:appmesh/virtualNode:VirtualNode], path: spec.logging, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appmesh/func.expandVirtualNodeSpec.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:appmesh/virtualNode:VirtualNode], path: spec.serviceDiscovery, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appmesh/func.expandVirtualNodeSpec.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:appsync/function:Function], path: syncConfig, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appsync/func.expandSyncConfig.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:appsync/resolver:Resolver], path: syncConfig, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appsync/func.expandSyncConfig.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:cloudfront/responseHeadersPolicy:ResponseHeadersPolicy], path: securityHeadersConfig, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cloudfront/func.resourceResponseHeadersPolicyCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:codepipeline/customActionType:CustomActionType], path: settings, effect: phantom-replace, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/codepipeline/func.resourceCustomActionTypeCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:cognito/riskConfiguration:RiskConfiguration], path: riskExceptionConfiguration, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cognitoidp/func.expandRiskExceptionConfigurationType.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:cfg/rule:Rule], path: scope, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/configservice/func.resourceConfigRulePut.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:ec2/trafficMirrorFilterRule:TrafficMirrorFilterRule], path: destinationPortRange, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.resourceTrafficMirrorFilterRuleCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:ec2/trafficMirrorFilterRule:TrafficMirrorFilterRule], path: sourcePortRange, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.resourceTrafficMirrorFilterRuleCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:ec2/launchTemplate:LaunchTemplate], path: capacityReservationSpecification.capacityReservationTarget, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.expandLaunchTemplateCapacityReservationSpecificationRequest.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:ec2/launchTemplate:LaunchTemplate], path: creditSpecification, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.expandRequestLaunchTemplateData.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:emr/cluster:Cluster], path: autoTerminationPolicy, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/emr/func.expandAutoTerminationPolicy.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:cloudwatch/eventTarget:EventTarget], path: deadLetterConfig, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/events/func.expandPutTargetsInput.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:cloudwatch/eventTarget:EventTarget], path: kinesisTarget, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/events/func.expandPutTargetsInput.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:cloudwatch/eventTarget:EventTarget], path: retryPolicy, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/events/func.expandPutTargetsInput.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:cloudwatch/eventTarget:EventTarget], path: sqsTarget, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/events/func.expandPutTargetsInput.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:glue/connection:Connection], path: physicalConnectionRequirements, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.expandConnectionInput.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:glue/trigger:Trigger], path: "actions[*].notificationProperty", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.expandTriggerNotificationProperty.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:imagebuilder/containerRecipe:ContainerRecipe], path: instanceConfiguration, effect: phantom-replace, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/imagebuilder/func.resourceContainerRecipeCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:iot/domainConfiguration:DomainConfiguration], path: authorizerConfig, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/iot/func.resourceDomainConfigurationCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:networkmanager/device:Device], path: awsLocation, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/networkmanager/func.resourceDeviceCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:networkmanager/device:Device], path: location, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/networkmanager/func.resourceDeviceCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:networkmanager/site:Site], path: location, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/networkmanager/func.resourceSiteCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:s3/bucketLogging:BucketLogging], path: targetObjectKeyFormat, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3/func.resourceBucketLoggingCreate.goindex]}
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
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:storagegateway/smbFileShare:SmbFileShare], path: cacheAttributes, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/storagegateway/func.resourceSMBFileShareCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:timestreamwrite/table:Table], path: magneticStoreWriteProperties.magneticStoreRejectedDataLocation, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/timestreamwrite/func.expandMagneticStoreRejectedDataLocation.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:appsync/resolver:Resolver], path: pipelineConfig, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appsync/func.expandPipelineConfig.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:connect/queue:Queue], path: outboundCallerConfig, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/connect/func.expandOutboundCallerConfig.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:glue/job:Job], path: sourceControlDetails, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.resourceJobCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:kendra/index:Index], path: serverSideEncryptionConfiguration, effect: phantom-replace, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/kendra/func.expandServerSideEncryptionConfiguration.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:mq/broker:Broker], path: ldapServerMetadata, effect: phantom-replace, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/mq/func.resourceBrokerCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:sagemaker/featureGroup:FeatureGroup], path: onlineStoreConfig.securityConfig, effect: phantom-replace, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/sagemaker/func.expandFeatureGroupOnlineStoreConfigSecurityConfig.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:sesv2/configurationSet:ConfigurationSet], path: vdmOptions, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/sesv2/func.resourceConfigurationSetCreate.goindex]}
  - {family: empty-dropped, value: {}, versions: ">=7", proof: documented, types: [aws:ssm/maintenanceWindowTask:MaintenanceWindowTask], path: taskInvocationParameters, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ssm/func.expandTaskInvocationParameters.goindex]}
cause: AWS stores nothing for a block with no content, so the state lacks it and the provider plans to add it.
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
    - {at: customHeadersConfig, type: aws:cloudfront/responseHeadersPolicy:ResponseHeadersPolicy, version: 7.30.0, inputs: {customHeadersConfig: {}}, replay: {skip: It is not set up for the lab.}}
    - {at: cors, type: aws:lambda/functionUrl:FunctionUrl, version: 7.30.0, inputs: {cors: {}}, replay: {skip: It is not set up for the lab.}}
    - {at: scalingConfig, type: aws:lambda/eventSourceMapping:EventSourceMapping, version: 7.30.0, inputs: {scalingConfig: {}}, replay: {skip: It is not set up for the lab.}}
    - {at: iamInstanceProfile, type: aws:ec2/launchTemplate:LaunchTemplate, version: 7.30.0, inputs: {iamInstanceProfile: {}}, replay: {skip: It is not set up for the lab.}}
    - {at: placement, type: aws:ec2/launchTemplate:LaunchTemplate, version: 7.30.0, inputs: {placement: {}}, replay: {skip: It is not set up for the lab.}}
    - {at: cpuOptions, type: aws:ec2/launchTemplate:LaunchTemplate, version: 7.30.0, inputs: {cpuOptions: {}}, replay: {skip: It is not set up for the lab.}}
    - {at: enclaveOptions, type: aws:ec2/launchTemplate:LaunchTemplate, version: 7.30.0, inputs: {enclaveOptions: {}}, replay: {skip: It is not set up for the lab.}}
    - {at: capacityReservationSpecification, type: aws:ec2/launchTemplate:LaunchTemplate, version: 7.30.0, inputs: {capacityReservationSpecification: {}}, replay: {skip: It is not set up for the lab.}}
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
