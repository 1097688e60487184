family: filled-in
proof: documented
table:
  - id: aws-apprunner-observability-filled-in
    title: App Runner returns an `observabilityConfiguration` that is off, and the provider plans to remove it
    types: [aws:apprunner/service:Service]
    path: observabilityConfiguration
    value: {observabilityEnabled: false}
    when: output.observabilityConfiguration.observabilityEnabled == false
    sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__AppRunner__Service.Service.json, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/apprunner/func.flattenServiceObservabilityConfiguration.goindex]
  - id: aws-batch-update-policy-filled-in
    types: [aws:batch/computeEnvironment:ComputeEnvironment]
    versions: "<7.6"
    path: updatePolicy
    value: {jobExecutionTimeoutMinutes: 30, terminateJobsOnUpdate: false}
    cure: Upgrade the provider to 7.7.0 or later, or add `updatePolicy` to `ignoreChanges`.
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.9.0/index/internal/service/batch/func.resourceComputeEnvironment.goindex]
  - id: aws-cost-category-rule-without-type
    title: A cost category's rule without a `type` is updated again and again
    types: [aws:costexplorer/costCategory:CostCategory]
    path: rules[*].type
    value: REGULAR
    when: has(self.value)
    given: {rules: [{value: storage}]}
    always: true
    cure: Set the rule's `type` to `REGULAR`, which is the default.
    fix: {safe: true}
    sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__CE__CostCategory.CostCat.json, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ce/func.flattenCostCategoryRule.goindex]
  - id: aws-eks-auto-mode-blocks-filled-in
    title: EKS returns the Auto Mode blocks of a cluster that has it off, and the provider plans to remove them
    types: [aws:eks/cluster:Cluster]
    versions: ">=6.62, <7.8"
    path: computeConfig
    value: {enabled: false}
    when: output.computeConfig.enabled == false
    cure: Upgrade the provider to 7.8.0 or later.
    fix: {upgrade: 7.8.0}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/.changes/6.x/6.15.0.md]
  - id: aws-event-bus-log-config-filled-in
    title: EventBridge returns a `logConfig` that is off, and the provider plans to remove it
    types: [aws:cloudwatch/eventBus:EventBus]
    versions: ">=7.2"
    path: logConfig
    value: {includeDetail: NONE, level: "OFF"}
    when: output.logConfig.level == 'OFF'
    sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__Events__EventBus.Echo2Bus0714.json, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/events/func.flattenLogConfig.goindex]
  - id: aws-fsx-read-cache-size-filled-in
    types: [aws:fsx/lustreFileSystem:LustreFileSystem]
    versions: ">=7, <7.38"
    path: dataReadCacheConfiguration.size
    value: 20000
    given: {dataReadCacheConfiguration: {sizingMode: PROPORTIONAL_TO_THROUGHPUT_CAPACITY}}
    cure: Upgrade the provider to 7.40.0 or later.
    fix: {upgrade: 7.40.0}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/.changes/6.x/6.56.0.md]
  - id: aws-fsx-read-cache-size-filled-in
    family: none
    types: [aws:fsx/lustreFileSystem:LustreFileSystem]
    versions: ">=7, <7.38"
    effect: phantom-update
    each: dataReadCacheConfiguration
    when: self.sizingMode == 'PROPORTIONAL_TO_THROUGHPUT_CAPACITY' && !has(self.size)
    property: size
    cause: FSx works out the size of a proportional cache, and this provider version plans to clear it.
    cure: Upgrade the provider to 7.40.0 or later.
    fix: {upgrade: 7.40.0}
    examples:
      bad: [{at: dataReadCacheConfiguration.size, inputs: {dataReadCacheConfiguration: {sizingMode: PROPORTIONAL_TO_THROUGHPUT_CAPACITY}}}]
      good: [{inputs: {dataReadCacheConfiguration: {sizingMode: NO_CACHE}}}]
  - id: aws-glue-table-bucket-link-filled-in
    title: Glue fills in a resource link to S3 Tables, and the provider plans to clear it
    types: [aws:glue/catalogDatabase:CatalogDatabase]
    path: federatedDatabase
    value: {connectionName: "aws:s3tables"}
    when: has(self.targetDatabase)
    given: {targetDatabase: {catalogId: "123456789012:s3tablescatalog/lake", databaseName: sales}}
    cause: A resource link shows the `federatedDatabase` and `parameters` of the database that it points at.
    cure: Add `federatedDatabase` and `parameters` to `ignoreChanges`.
    fix: {ignore: [federatedDatabase, parameters]}
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/46853, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.resourceCatalogDatabaseRead.goindex]
  - id: aws-glue-table-bucket-link-filled-in
    family: none
    types: [aws:glue/catalogDatabase:CatalogDatabase]
    versions: ">=6.23"
    effect: phantom-update
    # Only a link that names a region is known to be filled in.
    when: self.targetDatabase.catalogId.contains(':s3tablescatalog/') && has(self.targetDatabase.region) && !has(self.federatedDatabase)
    property: federatedDatabase
    cause: A resource link shows the `federatedDatabase` and `parameters` of the database that it points at.
    cure: Add `federatedDatabase` and `parameters` to `ignoreChanges`.
    fix: {ignore: [federatedDatabase, parameters]}
    proof: reported
    examples:
      bad: [{at: federatedDatabase, inputs: {name: link, targetDatabase: {catalogId: "123456789012:s3tablescatalog/lake", databaseName: sales, region: us-east-2}}}]
      good: [{inputs: {name: link, targetDatabase: {catalogId: "123456789012", databaseName: sales}}}]
  - id: aws-guardduty-feature-configurations-filled-in
    title: GuardDuty adds configurations to a feature that lists none, and the provider plans to remove them
    types: [aws:guardduty/organizationConfigurationFeature:OrganizationConfigurationFeature]
    # Fixed in upstream 6.70. The bound errs on the early side.
    versions: "<7.50"
    effect: phantom-replace
    path: additionalConfigurations
    value: [{name: RDS_DATA_RISK, autoEnable: NONE}]
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/.changes/6.x/6.70.0.md]
  - id: aws-guardduty-feature-configurations-filled-in
    types: [aws:guardduty/memberDetectorFeature:MemberDetectorFeature]
    versions: "<7.50"
    effect: refresh-drift
    path: additionalConfigurations
    value: [{name: RDS_DATA_RISK, status: DISABLED}]
  # A broker's update does not read it back, so after one update the group returns only with a refresh.
  - id: aws-mq-default-security-group-filled-in
    types: [aws:mq/broker:Broker]
    effect: refresh-drift
    path: securityGroups
    value: [sg-01]
    cause: Amazon MQ gives a broker with no security group the VPC's default one, and the provider plans to remove it.
    sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__AmazonMQ__Broker.Broker.json, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/mq/func.resourceBroker.goindex]
  # A public RabbitMQ broker has no security group, so only ActiveMQ is sure to get one.
  - id: aws-mq-default-security-group-filled-in
    family: none
    types: [aws:mq/broker:Broker]
    effect: refresh-drift
    when: self.engineType.lowerAscii() == 'activemq' && !has(self.securityGroups)
    property: securityGroups
    cause: Amazon MQ gives a broker with no security group the VPC's default one, and the provider plans to remove it.
    cure: List the groups that should guard the broker. To keep those that it has, add `securityGroups` to `ignoreChanges`.
    fix: {ignore: true}
    examples:
      bad: [{at: securityGroups, inputs: {engineType: ActiveMQ, hostInstanceType: mq.t3.micro}}]
      good:
        - inputs: {engineType: ActiveMQ, hostInstanceType: mq.t3.micro, securityGroups: [sg-01]}
        - inputs: {engineType: RabbitMQ, hostInstanceType: mq.t3.micro, publiclyAccessible: true}
  - id: aws-msk-authentication-blocks-filled-in
    title: MSK returns the authentication blocks that a cluster leaves out, and the provider plans to remove them
    types: [aws:msk/cluster:Cluster]
    versions: ">=5.5, <=7.23.0"
    path: clientAuthentication.sasl
    value: {iam: false, scram: false}
    when: "!output.sasl.?iam.orValue(false) && !output.sasl.?scram.orValue(false)"
    cure: Upgrade the provider to 7.24.0 or later.
    fix: {upgrade: 7.24.0}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/.changes/6.x/6.37.0.md]
  - id: aws-msk-provisioned-throughput-filled-in
    title: MSK returns a `provisionedThroughput` that is off, and the provider plans to remove it
    types: [aws:msk/cluster:Cluster]
    versions: ">=5.6, <=6.65.0"
    path: brokerNodeGroupInfo.storageInfo.ebsStorageInfo.provisionedThroughput
    value: {enabled: false}
    when: output.provisionedThroughput.enabled == false
    cure: Upgrade the provider to 6.68.0 or later.
    fix: {upgrade: 6.68.0}
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-aws/pull/40910, https://github.com/hashicorp/terraform-provider-aws/issues/26031]
  - id: aws-msk-replicator-exclusions-filled-in
    title: MSK adds exclusions to a replicator that lists none, and the provider plans to remove them
    types: [aws:msk/replicator:Replicator]
    versions: "<7.32"
    # An update saves the set as it was planned.
    effect: refresh-drift
    path: replicationInfoList.topicReplications[*].topicsToExcludes
    value: ["__.*"]
    cure: Upgrade the provider to 7.32.0 or later.
    fix: {upgrade: 7.32.0}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/.changes/6.x/6.47.0.md]
  - id: aws-network-manager-peer-asn-filled-in
    types: [aws:networkmanager/connectPeer:ConnectPeer]
    versions: "<7.15"
    effect: phantom-replace
    path: bgpOptions
    value: {peerAsn: 64512}
    cure: Upgrade the provider to 7.15.0 or later.
    fix: {upgrade: 7.15.0}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/.changes/6.x/6.27.0.md]
  - id: aws-rds-cluster-iops-filled-in
    types: [aws:rds/cluster:Cluster]
    path: iops
    value: 3000
    when: self.storageType == 'gp3'
    given: {storageType: gp3}
    cause: RDS reports the baseline IOPS of gp3 storage, and the provider plans to clear the figure.
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/rds/func.resourceCluster.goindex]
  - id: aws-route53-health-check-regions-filled-in
    types: [aws:route53/healthCheck:HealthCheck]
    versions: "<7.17"
    effect: refresh-drift
    path: regions
    value: [us-east-1, us-west-1, eu-west-1]
    cure: Upgrade the provider to 7.17.0 or later, or list the regions.
    fix: {upgrade: 7.17.0}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/.changes/6.x/6.29.0.md]
  - id: aws-transfer-step-source-filled-in
    title: A workflow whose step has no `sourceFileLocation` is replaced on every run
    types: [aws:transfer/workflow:Workflow]
    effect: phantom-replace
    path: steps[*].deleteStepDetails.sourceFileLocation
    value: previous-file
    cause: Transfer Family fills in the previous step's file, and a change to a step replaces the workflow.
    sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__Transfer__Workflow.TransferWorkflow.json, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/transfer/func.resourceWorkflow.goindex]
  - id: aws-transfer-step-source-filled-in
    family: none
    types: [aws:transfer/workflow:Workflow]
    effect: phantom-replace
    each: steps[*].deleteStepDetails
    when: self != {} && !has(self.sourceFileLocation)
    property: sourceFileLocation
    cause: Transfer Family fills in the previous step's file, and a change to a step replaces the workflow.
    cure: Set `sourceFileLocation` to the literal text `${previous.file}`, which is the default.
    fix: {set: "'${previous.file}'", safe: true}
    examples:
      bad: [{at: "steps[0].deleteStepDetails.sourceFileLocation", inputs: {steps: [{type: DELETE, deleteStepDetails: {name: clean}}]}}]
      good: [{inputs: {steps: [{type: DELETE, deleteStepDetails: {name: clean, sourceFileLocation: previous-file}}]}}]
  - id: aws-transit-gateway-peering-options-filled-in
    family: none
    title: EC2 returns empty `options` for a peering attachment, and the provider plans to replace it
    types: [aws:ec2transitgateway/peeringAttachment:PeeringAttachment]
    # Fixed in upstream 6.69. The bound errs on the early side.
    versions: ">=6, <7.49"
    effect: phantom-replace
    compare: .
    when: "!has(self.options) && type(outputs.options) == map && empty(outputs.options.?dynamicRouting)"
    property: options
    cause: This provider version stores the empty block, and its removal replaces the attachment.
    cure: Add `options` to `ignoreChanges`. If you upgrade the provider instead, refresh before the next update, or the stored block may still replace the attachment.
    fix: {ignore: true}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/.changes/6.x/6.69.0.md]
    examples:
      bad: [{at: options, inputs: {peerRegion: eu-west-1}, outputs: {options: {dynamicRouting: ""}}}]
      good: [{inputs: {peerRegion: eu-west-1}, outputs: {}}]
