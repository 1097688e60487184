title: An empty string in a list is not stored, so it is added again and again
effect: phantom-update
# Older releases can hide a change in the length of a list alone. It is first known to show in 6.27.
versions: ">=6.27"
when: self == ''
table:
  - {types: [aws:codepipeline/pipeline:Pipeline], each: "stages[*].actions[*].inputArtifacts[*]"}
  - {types: [aws:codepipeline/pipeline:Pipeline], each: "stages[*].actions[*].outputArtifacts[*]"}
  # Version 6.1 sends the empty argument. Before that, it shows where it shifts a later one.
  - types: [aws:emr/cluster:Cluster]
    versions: ">=5, <6"
    each: bootstrapActions[*].args[*]
    when: self == '' && inputs.bootstrapActions[path[1]].args.slice(key, size(inputs.bootstrapActions[path[1]].args)).exists(arg, arg != '')
    effect: phantom-replace
    cause: The provider does not send the empty argument, so the stored arguments differ, and a change to them replaces the cluster.
    cure: Leave the empty argument out. The script never received it, so check that it reads the later ones from the right places.
    sources: [https://github.com/hashicorp/terraform-provider-aws/commit/cfcfacd59e54d156d3a7694a364bbfc21d4a8ff6]
  - {types: [aws:appsync/resolver:Resolver], each: "pipelineConfig.functions[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appsync/func.expandPipelineConfig.goindex]}
  - {types: [aws:autoscaling/group:Group], versions: ">=7", each: "capacityReservationSpecification.capacityReservationTarget.capacityReservationIds[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/autoscaling/func.expandCapacityReservationTarget.goindex]}
  - {types: [aws:autoscaling/group:Group], versions: ">=7", each: "terminationPolicies[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/autoscaling/func.resourceGroupCreate.goindex]}
  - {types: [aws:batch/jobDefinition:JobDefinition], versions: ">=7", each: "eksProperties.podProperties.containers[*].args[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/batch/func.expandContainers.goindex]}
  - {types: [aws:batch/jobDefinition:JobDefinition], versions: ">=7", each: "eksProperties.podProperties.containers[*].commands[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/batch/func.expandContainers.goindex]}
  - {types: [aws:cloudtrail/trail:Trail], versions: ">=7", each: "eventSelectors[*].dataResources[*].values[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cloudtrail/func.expandEventSelectorDataResource.goindex]}
  - {types: [aws:codebuild/project:Project], versions: ">=7", each: "environment.dockerServer.securityGroupIds[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/codebuild/func.expandProjectEnvironment.goindex]}
  - {types: [aws:cfg/configurationAggregator:ConfigurationAggregator], versions: ">=7", each: "accountAggregationSource.regions[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/configservice/func.expandAccountAggregationSources.goindex]}
  - {types: [aws:cfg/configurationAggregator:ConfigurationAggregator], versions: ">=7", each: "organizationAggregationSource.regions[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/configservice/func.expandOrganizationAggregationSource.goindex]}
  - {types: [aws:directoryservice/conditionalForwarder:ConditionalForwarder], versions: ">=7", each: "dnsIps[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ds/func.resourceConditionalForwarderCreate.goindex]}
  - {types: [aws:ec2clientvpn/endpoint:Endpoint], each: "dnsServers[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.resourceClientVPNEndpointCreate.goindex]}
  - {types: [aws:eks/nodeGroup:NodeGroup], versions: ">=7", each: "instanceTypes[*]", effect: phantom-replace, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/eks/func.resourceNodeGroupCreate.goindex]}
  - {types: [aws:cloudwatch/eventTarget:EventTarget], each: "httpTarget.pathParameterValues[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/events/func.expandTargetHTTPParameters.goindex]}
  - {types: [aws:kinesis/firehoseDeliveryStream:FirehoseDeliveryStream], versions: ">=7", each: "icebergConfiguration.destinationTableConfigurations[*].uniqueKeys[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/firehose/func.expandDestinationTableConfiguration.goindex]}
  - {types: [aws:glue/catalogTable:CatalogTable], versions: ">=7", each: "partitionIndices[*].keys[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.expandPartitionIndex.goindex]}
  - {types: [aws:glue/catalogTable:CatalogTable], versions: ">=7", each: "storageDescriptor.additionalLocations[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.expandStorageDescriptor.goindex]}
  - {types: [aws:glue/catalogTable:CatalogTable], each: "storageDescriptor.skewedInfo.skewedColumnValues[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.expandSkewedInfo.goindex]}
  - {types: [aws:glue/crawler:Crawler], versions: ">=7", each: "catalogTargets[*].tables[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.expandCatalogTarget.goindex]}
  - {types: [aws:glue/crawler:Crawler], each: "classifiers[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.createCrawlerInput.goindex]}
  - {types: [aws:glue/crawler:Crawler], each: "hudiTargets[*].exclusions[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.expandHudiTarget.goindex]}
  - {types: [aws:glue/crawler:Crawler], each: "icebergTargets[*].exclusions[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.expandIcebergTarget.goindex]}
  - {types: [aws:glue/crawler:Crawler], each: "jdbcTargets[*].exclusions[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.expandJDBCTarget.goindex]}
  - {types: [aws:glue/crawler:Crawler], each: "s3Targets[*].exclusions[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.expandS3Target.goindex]}
  - {types: [aws:grafana/workspace:Workspace], each: "organizationalUnits[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/grafana/func.resourceWorkspaceCreate.goindex]}
  - {types: [aws:grafana/workspaceSamlConfiguration:WorkspaceSamlConfiguration], each: "adminRoleValues[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/grafana/func.resourceWorkspaceSAMLConfigurationUpsert.goindex]}
  - {types: [aws:grafana/workspaceSamlConfiguration:WorkspaceSamlConfiguration], each: "allowedOrganizations[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/grafana/func.resourceWorkspaceSAMLConfigurationUpsert.goindex]}
  - {types: [aws:grafana/workspaceSamlConfiguration:WorkspaceSamlConfiguration], versions: ">=7", each: "editorRoleValues[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/grafana/func.resourceWorkspaceSAMLConfigurationUpsert.goindex]}
  - {types: [aws:pipes/pipe:Pipe], each: "targetParameters.batchJobParameters.containerOverrides.commands[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/pipes/func.expandBatchContainerOverrides.goindex]}
  - {types: [aws:pipes/pipe:Pipe], each: "targetParameters.ecsTaskParameters.overrides.containerOverrides[*].commands[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/pipes/func.expandECSContainerOverride.goindex]}
  - {types: [aws:ssm/association:Association], versions: ">=7", each: "targets[*].values[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ssm/func.expandTargets.goindex]}
  - {types: [aws:ssm/maintenanceWindowTask:MaintenanceWindowTask], versions: ">=7", each: "targets[*].values[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ssm/func.expandTargets.goindex]}
  - {types: [aws:vpclattice/serviceNetworkVpcAssociation:ServiceNetworkVpcAssociation], each: "securityGroupIds[*]", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/vpclattice/func.resourceServiceNetworkVPCAssociationCreate.goindex]}
  # With nothing else in its lists, the whole block is missing from the answer.
  - types: [aws:lambda/function:Function]
    each: vpcConfig
    when: self.subnetIds == [''] && self.securityGroupIds.all(id, id == '')
    cure: Leave `vpcConfig` out of a function that is not in a VPC.
    proof: reported
    sources: [https://github.com/grafana/loki/issues/6451]
  # A broker's update does not read it back, so the entry returns only with a refresh.
  - {types: [aws:mq/broker:Broker], each: "ldapServerMetadata.hosts[*]", effect: refresh-drift, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/mq/func.expandLDAPServerMetadata.goindex]}
  # A set is saved as it was planned, so the entry goes only with a refresh.
  - {types: [aws:lb/loadBalancer:LoadBalancer, aws:alb/loadBalancer:LoadBalancer], versions: ">=7", each: "securityGroups[*]", effect: refresh-drift, proof: reported, sources: [https://github.com/hashicorp/terraform-provider-aws/issues/5836]}
  - {types: [aws:apigatewayv2/route:Route], versions: ">=7", each: "authorizationScopes[*]", effect: refresh-drift, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/apigatewayv2/func.resourceRouteCreate.goindex]}
  - {types: [aws:autoscaling/group:Group], versions: ">=7", each: "availabilityZones[*]", effect: refresh-drift, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/autoscaling/func.resourceGroupCreate.goindex]}
  - {types: [aws:autoscaling/group:Group], versions: ">=7", each: "loadBalancers[*]", effect: refresh-drift, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/autoscaling/func.resourceGroupCreate.goindex]}
  - {types: [aws:autoscaling/group:Group], versions: ">=7", each: "targetGroupArns[*]", effect: refresh-drift, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/autoscaling/func.resourceGroupCreate.goindex]}
  - {types: [aws:ec2/launchTemplate:LaunchTemplate], versions: ">=7", each: "securityGroupNames[*]", effect: refresh-drift, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.expandRequestLaunchTemplateData.goindex]}
  - {types: [aws:ec2/launchTemplate:LaunchTemplate], versions: ">=7", each: "vpcSecurityGroupIds[*]", effect: refresh-drift, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.expandRequestLaunchTemplateData.goindex]}
  - {types: [aws:ecs/service:Service], versions: ">=7", each: "networkConfiguration.securityGroups[*]", effect: refresh-drift, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ecs/func.expandNetworkConfiguration.goindex]}
  - {types: [aws:ecs/service:Service], versions: ">=7", each: "networkConfiguration.subnets[*]", effect: refresh-drift, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ecs/func.expandNetworkConfiguration.goindex]}
  - {types: [aws:lb/loadBalancer:LoadBalancer], versions: ">=7", each: "subnets[*]", effect: refresh-drift, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elbv2/func.resourceLoadBalancerCreate.goindex]}
  - {types: [aws:cloudwatch/eventTarget:EventTarget], versions: ">=7", each: "ecsTarget.networkConfiguration.securityGroups[*]", effect: refresh-drift, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/events/func.expandTargetECSParametersNetworkConfiguration.goindex]}
  - {types: [aws:cloudwatch/eventTarget:EventTarget], versions: ">=7", each: "ecsTarget.networkConfiguration.subnets[*]", effect: refresh-drift, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/events/func.expandTargetECSParametersNetworkConfiguration.goindex]}
  - {types: [aws:rds/instance:Instance], versions: ">=7", each: "vpcSecurityGroupIds[*]", effect: refresh-drift, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/rds/func.resourceInstanceCreate.goindex]}
  - {types: [aws:rds/subnetGroup:SubnetGroup], versions: ">=7", each: "subnetIds[*]", effect: refresh-drift, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/rds/func.resourceSubnetGroupCreate.goindex]}
cause: The provider leaves empty strings out of its request, and then stores the list that AWS returns.
cure: Filter empty strings out of the list. If nothing remains and the list is optional, leave it out.
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/internal/service/codepipeline/codepipeline_test.go
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/codepipeline/func.expandInputArtifacts.goindex
examples:
  bad:
    - {at: "stages[0].actions[0].inputArtifacts[1]", type: aws:codepipeline/pipeline:Pipeline, inputs: {stages: [{actions: [{inputArtifacts: [source, ""]}]}]}}
    - {at: "stages[0].actions[0].outputArtifacts[0]", type: aws:codepipeline/pipeline:Pipeline, inputs: {stages: [{actions: [{outputArtifacts: [""]}]}]}}
    - {at: "bootstrapActions[0].args[1]", type: aws:emr/cluster:Cluster, version: 5.43.0, inputs: {bootstrapActions: [{name: setup, args: [first, "", third]}]}}
    - {at: vpcConfig, type: aws:lambda/function:Function, inputs: {vpcConfig: {subnetIds: [""], securityGroupIds: [""]}}}
    - {at: "securityGroups[1]", type: aws:lb/loadBalancer:LoadBalancer, inputs: {securityGroups: [sg-01, ""]}}
    - {at: "authorizationScopes[0]", type: aws:apigatewayv2/route:Route, inputs: {authorizationScopes: [""]}}
    - {at: "pipelineConfig.functions[0]", type: aws:appsync/resolver:Resolver, inputs: {pipelineConfig: {functions: [""]}}}
    - {at: "availabilityZones[0]", type: aws:autoscaling/group:Group, inputs: {availabilityZones: [""]}}
    - {at: "capacityReservationSpecification.capacityReservationTarget.capacityReservationIds[0]", type: aws:autoscaling/group:Group, inputs: {capacityReservationSpecification: {capacityReservationTarget: {capacityReservationIds: [""]}}}}
    - {at: "loadBalancers[0]", type: aws:autoscaling/group:Group, inputs: {loadBalancers: [""]}}
    - {at: "targetGroupArns[0]", type: aws:autoscaling/group:Group, inputs: {targetGroupArns: [""]}}
    - {at: "terminationPolicies[0]", type: aws:autoscaling/group:Group, inputs: {terminationPolicies: [""]}}
    - {at: "eksProperties.podProperties.containers[0].args[0]", type: aws:batch/jobDefinition:JobDefinition, inputs: {eksProperties: {podProperties: {containers: [{args: [""]}]}}}}
    - {at: "eksProperties.podProperties.containers[0].commands[0]", type: aws:batch/jobDefinition:JobDefinition, inputs: {eksProperties: {podProperties: {containers: [{commands: [""]}]}}}}
    - {at: "eventSelectors[0].dataResources[0].values[0]", type: aws:cloudtrail/trail:Trail, inputs: {eventSelectors: [{dataResources: [{values: [""]}]}]}}
    - {at: "environment.dockerServer.securityGroupIds[0]", type: aws:codebuild/project:Project, inputs: {environment: {dockerServer: {securityGroupIds: [""]}}}}
    - {at: "accountAggregationSource.regions[0]", type: aws:cfg/configurationAggregator:ConfigurationAggregator, inputs: {accountAggregationSource: {regions: [""]}}}
    - {at: "organizationAggregationSource.regions[0]", type: aws:cfg/configurationAggregator:ConfigurationAggregator, inputs: {organizationAggregationSource: {regions: [""]}}}
    - {at: "dnsIps[0]", type: aws:directoryservice/conditionalForwarder:ConditionalForwarder, inputs: {dnsIps: [""]}}
    - {at: "dnsServers[0]", type: aws:ec2clientvpn/endpoint:Endpoint, inputs: {dnsServers: [""]}}
    - {at: "securityGroupNames[0]", type: aws:ec2/launchTemplate:LaunchTemplate, inputs: {securityGroupNames: [""]}}
    - {at: "vpcSecurityGroupIds[0]", type: aws:ec2/launchTemplate:LaunchTemplate, inputs: {vpcSecurityGroupIds: [""]}}
    - {at: "networkConfiguration.securityGroups[0]", type: aws:ecs/service:Service, inputs: {networkConfiguration: {securityGroups: [""]}}}
    - {at: "networkConfiguration.subnets[0]", type: aws:ecs/service:Service, inputs: {networkConfiguration: {subnets: [""]}}}
    - {at: "instanceTypes[0]", type: aws:eks/nodeGroup:NodeGroup, inputs: {instanceTypes: [""]}}
    - {at: "subnets[2]", type: aws:lb/loadBalancer:LoadBalancer, inputs: {subnets: [subnet-01, subnet-02, ""]}}
    - {at: "ecsTarget.networkConfiguration.securityGroups[0]", type: aws:cloudwatch/eventTarget:EventTarget, inputs: {ecsTarget: {networkConfiguration: {securityGroups: [""]}}}}
    - {at: "ecsTarget.networkConfiguration.subnets[0]", type: aws:cloudwatch/eventTarget:EventTarget, inputs: {ecsTarget: {networkConfiguration: {subnets: [""]}}}}
    - {at: "httpTarget.pathParameterValues[0]", type: aws:cloudwatch/eventTarget:EventTarget, inputs: {httpTarget: {pathParameterValues: [""]}}}
    - {at: "icebergConfiguration.destinationTableConfigurations[0].uniqueKeys[0]", type: aws:kinesis/firehoseDeliveryStream:FirehoseDeliveryStream, inputs: {icebergConfiguration: {destinationTableConfigurations: [{uniqueKeys: [""]}]}}}
    - {at: "partitionIndices[0].keys[0]", type: aws:glue/catalogTable:CatalogTable, inputs: {partitionIndices: [{keys: [""]}]}}
    - {at: "storageDescriptor.additionalLocations[0]", type: aws:glue/catalogTable:CatalogTable, inputs: {storageDescriptor: {additionalLocations: [""]}}}
    - {at: "storageDescriptor.skewedInfo.skewedColumnValues[0]", type: aws:glue/catalogTable:CatalogTable, inputs: {storageDescriptor: {skewedInfo: {skewedColumnValues: [""]}}}}
    - {at: "catalogTargets[0].tables[0]", type: aws:glue/crawler:Crawler, inputs: {catalogTargets: [{tables: [""]}]}}
    - {at: "classifiers[0]", type: aws:glue/crawler:Crawler, inputs: {classifiers: [""]}}
    - {at: "hudiTargets[0].exclusions[0]", type: aws:glue/crawler:Crawler, inputs: {hudiTargets: [{exclusions: [""]}]}}
    - {at: "icebergTargets[0].exclusions[0]", type: aws:glue/crawler:Crawler, inputs: {icebergTargets: [{exclusions: [""]}]}}
    - {at: "jdbcTargets[0].exclusions[0]", type: aws:glue/crawler:Crawler, inputs: {jdbcTargets: [{exclusions: [""]}]}}
    - {at: "s3Targets[0].exclusions[0]", type: aws:glue/crawler:Crawler, inputs: {s3Targets: [{exclusions: [""]}]}}
    - {at: "organizationalUnits[0]", type: aws:grafana/workspace:Workspace, inputs: {organizationalUnits: [""]}}
    - {at: "adminRoleValues[0]", type: aws:grafana/workspaceSamlConfiguration:WorkspaceSamlConfiguration, inputs: {adminRoleValues: [""]}}
    - {at: "allowedOrganizations[0]", type: aws:grafana/workspaceSamlConfiguration:WorkspaceSamlConfiguration, inputs: {allowedOrganizations: [""]}}
    - {at: "editorRoleValues[0]", type: aws:grafana/workspaceSamlConfiguration:WorkspaceSamlConfiguration, inputs: {editorRoleValues: [""]}}
    - {at: "ldapServerMetadata.hosts[0]", type: aws:mq/broker:Broker, inputs: {ldapServerMetadata: {hosts: [""]}}}
    - {at: "targetParameters.batchJobParameters.containerOverrides.commands[0]", type: aws:pipes/pipe:Pipe, inputs: {targetParameters: {batchJobParameters: {containerOverrides: {commands: [""]}}}}}
    - {at: "targetParameters.ecsTaskParameters.overrides.containerOverrides[0].commands[0]", type: aws:pipes/pipe:Pipe, inputs: {targetParameters: {ecsTaskParameters: {overrides: {containerOverrides: [{commands: [""]}]}}}}}
    - {at: "vpcSecurityGroupIds[0]", type: aws:rds/instance:Instance, inputs: {vpcSecurityGroupIds: [""]}}
    - {at: "subnetIds[0]", type: aws:rds/subnetGroup:SubnetGroup, inputs: {subnetIds: [""]}}
    - {at: "targets[0].values[0]", type: aws:ssm/association:Association, inputs: {targets: [{values: [""]}]}}
    - {at: "targets[0].values[0]", type: aws:ssm/maintenanceWindowTask:MaintenanceWindowTask, inputs: {targets: [{values: [""]}]}}
    - {at: "securityGroupIds[0]", type: aws:vpclattice/serviceNetworkVpcAssociation:ServiceNetworkVpcAssociation, inputs: {securityGroupIds: [""]}}
  good:
    - {type: aws:codepipeline/pipeline:Pipeline, inputs: {stages: [{actions: [{inputArtifacts: [source], outputArtifacts: []}]}]}}
    - {type: aws:glue/crawler:Crawler, inputs: {s3Targets: [{path: "s3://lake", exclusions: ["**.tmp"]}]}}
    - {type: aws:emr/cluster:Cluster, version: 6.1.0, inputs: {bootstrapActions: [{name: setup, args: [first, "", third]}]}}
    - {type: aws:emr/cluster:Cluster, version: 5.43.0, inputs: {bootstrapActions: [{name: setup, args: [first, ""]}]}}
