title: A resource that names its KMS key by alias or id differs on every run
effect: phantom-replace
when: self.matches('(^|:)alias/|^(mrk-[0-9a-f]{32}|[0-9a-f-]{36})$')
table:
  - {types: [aws:ec2/instance:Instance], each: rootBlockDevice.kmsKeyId}
  - {types: [aws:ec2/instance:Instance], each: "ebsBlockDevices[*].kmsKeyId"}
  - types: [aws:ebs/volume:Volume]
    each: kmsKeyId
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/2407]
  - types: [aws:rds/instance:Instance, aws:rds/cluster:Cluster, aws:elasticache/replicationGroup:ReplicationGroup]
    each: kmsKeyId
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/25713, https://github.com/terraform-aws-modules/terraform-aws-rds/issues/454]
  - types: [aws:elasticache/serverlessCache:ServerlessCache]
    each: kmsKeyId
    sources: [https://github.com/pulumi/pulumi-aws/issues/3848, https://github.com/hashicorp/terraform-provider-aws/issues/37143]
  - types: [aws:ecr/repository:Repository]
    each: encryptionConfigurations[*].kmsKey
    sources: [https://github.com/cloudposse/terraform-aws-ecr/issues/85, https://github.com/aquasecurity/tfsec/pull/1165]
  - types: [aws:eks/cluster:Cluster]
    effect: phantom-update
    each: encryptionConfig.provider.keyArn
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/43244]
  # For the rest, only an alias is known to differ.
  - types: [aws:docdb/cluster:Cluster, aws:efs/fileSystem:FileSystem]
    each: kmsKeyId
    when: &alias self.matches('(^|:)alias/')
    sources: &stores [https://github.com/hashicorp/terraform-provider-aws/issues/3019, https://github.com/hashicorp/terraform-provider-aws/issues/229]
  - {types: [aws:neptune/cluster:Cluster], each: kmsKeyArn, when: *alias, sources: *stores}
  - types: [aws:opensearch/domain:Domain, aws:elasticsearch/domain:Domain]
    each: encryptAtRest.kmsKeyId
    when: self.matches('(^|:)alias/') && inputs.encryptAtRest.enabled
    sources:
      - https://github.com/lgallard/terraform-aws-elasticsearch/issues/27
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elasticsearch/func.suppressEquivalentKMSKeyIDs.goindex
  - {types: [aws:rds/instance:Instance], effect: phantom-update, each: performanceInsightsKmsKeyId, when: *alias, sources: *stores}
  - types: [aws:redshift/cluster:Cluster]
    effect: phantom-update
    each: kmsKeyId
    when: *alias
    sources: [https://github.com/hashicorp/terraform/issues/8259]
  - types: [aws:dynamodb/table:Table]
    effect: phantom-update
    each: serverSideEncryption.kmsKeyArn
    when: *alias
    sources: [https://github.com/terraform-aws-modules/terraform-aws-dynamodb-table/issues/92, https://github.com/hashicorp/terraform-provider-aws/issues/25713]
  - types: [aws:cloudtrail/trail:Trail]
    effect: phantom-update
    each: kmsKeyId
    when: *alias
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/33928, https://github.com/hashicorp/terraform-provider-aws/issues/694]
cause: AWS resolves an alias or a key id to the key's ARN and returns that, so the stored value never equals the input.
cure: >-
  Pass the key's `arn`, or the alias's `targetKeyArn`. For a deployed resource, check that this is the ARN in its
  outputs, since an alias may have moved and another key can replace the resource.
proof: reported
sources:
  - https://github.com/pulumi/pulumi-aws/issues/999
  - https://github.com/hashicorp/terraform-provider-aws/issues/13860
examples:
  bad:
    - at: rootBlockDevice.kmsKeyId
      type: aws:ec2/instance:Instance
      inputs: {ami: ami-0a1b, instanceType: t3.micro, rootBlockDevice: {encrypted: true, kmsKeyId: alias/aws/ebs}}
    - at: kmsKeyId
      type: aws:rds/cluster:Cluster
      inputs: {engine: aurora-postgresql, storageEncrypted: true, kmsKeyId: "arn:aws:kms:us-east-1:123456789012:alias/example"}
    - at: encryptionConfigurations[0].kmsKey
      type: aws:ecr/repository:Repository
      inputs: {encryptionConfigurations: [{encryptionType: KMS, kmsKey: 11111111-2222-4333-8444-555555555555}]}
    - at: kmsKeyId
      type: aws:docdb/cluster:Cluster
      inputs: {storageEncrypted: true, kmsKeyId: "arn:aws:kms:us-east-1:123456789012:alias/data"}
    - at: serverSideEncryption.kmsKeyArn
      type: aws:dynamodb/table:Table
      inputs: {hashKey: id, serverSideEncryption: {enabled: true, kmsKeyArn: "arn:aws:kms:us-east-1:123456789012:alias/data"}}
    - {at: "ebsBlockDevices[0].kmsKeyId", type: aws:ec2/instance:Instance, inputs: {ebsBlockDevices: [{kmsKeyId: alias/data}]}}
    - {at: kmsKeyId, type: aws:ebs/volume:Volume, inputs: {kmsKeyId: "arn:aws:kms:us-east-1:123456789012:alias/data"}}
    - {at: kmsKeyId, type: aws:elasticache/serverlessCache:ServerlessCache, inputs: {kmsKeyId: alias/data}}
    - {at: encryptionConfig.provider.keyArn, type: aws:eks/cluster:Cluster, inputs: {encryptionConfig: {provider: {keyArn: alias/data}}}}
    - {at: kmsKeyArn, type: aws:neptune/cluster:Cluster, inputs: {kmsKeyArn: "arn:aws:kms:us-east-1:123456789012:alias/data"}}
    - {at: encryptAtRest.kmsKeyId, type: aws:opensearch/domain:Domain, inputs: {encryptAtRest: {enabled: true, kmsKeyId: alias/data}}}
    - {at: encryptAtRest.kmsKeyId, type: aws:elasticsearch/domain:Domain, inputs: {encryptAtRest: {enabled: true, kmsKeyId: alias/aws/es}}}
    - {at: performanceInsightsKmsKeyId, type: aws:rds/instance:Instance, inputs: {performanceInsightsKmsKeyId: "arn:aws:kms:us-east-1:123456789012:alias/data"}}
    - {at: kmsKeyId, type: aws:redshift/cluster:Cluster, inputs: {kmsKeyId: "arn:aws:kms:us-east-1:123456789012:alias/data"}}
    - {at: kmsKeyId, type: aws:cloudtrail/trail:Trail, inputs: {kmsKeyId: "arn:aws:kms:us-east-1:123456789012:alias/audit"}}
  good:
    - type: aws:docdb/cluster:Cluster
      inputs: {storageEncrypted: true, kmsKeyId: "arn:aws:kms:us-east-1:123456789012:key/11111111-2222-4333-8444-555555555555"}
    - type: aws:ebs/volume:Volume
      inputs:
        availabilityZone: us-east-1a
        size: 8
        encrypted: true
        kmsKeyId: arn:aws:kms:us-east-1:123456789012:key/11111111-2222-4333-8444-555555555555
    - note: The provider takes a domain's key id to be the same as its ARN.
      type: aws:elasticsearch/domain:Domain
      inputs: {encryptAtRest: {enabled: true, kmsKeyId: 11111111-2222-4333-8444-555555555555}}
    - note: SQS keeps the alias as it is given.
      type: aws:sqs/queue:Queue
      inputs: {kmsMasterKeyId: alias/aws/sqs}
