title: Two resources each manage a setting of which AWS keeps only one
effect: refresh-drift
types: [aws:ecr/lifecyclePolicy:LifecyclePolicy]
when: "true"
cause: AWS keeps only one of these here, so the last writer wins and each refresh makes the other write again.
cure: Merge the two into one resource. Take the other out of the stack with `pulumi state delete`, since deleting it clears the setting for both.
proof: reproduced
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/ecr_lifecycle_policy.html.markdown]
rival:
  types: [aws:ecr/lifecyclePolicy:LifecyclePolicy]
  # Two that say the same do not undo each other.
  pair: hasUnknown(self) || hasUnknown(rival) || self != rival
table:
  - property: repository
    rival: {join: [{same: repository}]}
    # An edit replaces these, and the old resource's deletion would undo the new one's creation.
    cure: &replaced >-
      Merge the two into one resource, and set `deleteBeforeReplace` on it. Take the other out of the stack with `pulumi
      state delete`. Deleting it, or a replacement that deletes last, clears the setting for both.
  - types: [aws:ecr/registryPolicy:RegistryPolicy]
    property: policy
    rival: {types: [aws:ecr/registryPolicy:RegistryPolicy]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/ecr_registry_policy.html.markdown]
  - types: [aws:s3/bucketPolicy:BucketPolicy]
    property: bucket
    rival:
      types: [aws:s3/bucketPolicy:BucketPolicy]
      join: [{same: bucket}]
      pair: unknown(self.policy) || unknown(rival.policy) || self.policy != rival.policy
    sources:
      - https://github.com/pulumi/pulumi-aws/issues/1750
      - https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/s3_bucket_policy.html.markdown
  - types: [aws:s3/bucketNotification:BucketNotification]
    property: bucket
    rival: {types: [aws:s3/bucketNotification:BucketNotification], join: [{same: bucket}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/23951]
  - types: ["aws:s3/*:BucketLifecycleConfiguration*"]
    property: bucket
    rival: {types: ["aws:s3/*:BucketLifecycleConfiguration*"], join: [{same: bucket}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/s3_bucket_lifecycle_configuration.html.markdown]
  - types: ["aws:s3/*:BucketCorsConfiguration*"]
    property: bucket
    rival: {types: ["aws:s3/*:BucketCorsConfiguration*"], join: [{same: bucket}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/s3_bucket_cors_configuration.html.markdown]
  - types: [aws:s3/bucketReplicationConfig:BucketReplicationConfig]
    property: bucket
    rival: {types: [aws:s3/bucketReplicationConfig:BucketReplicationConfig], join: [{same: bucket}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/s3_bucket_replication_configuration.html.markdown]
  - types: [aws:s3/accountPublicAccessBlock:AccountPublicAccessBlock]
    property: accountId
    rival: {types: [aws:s3/accountPublicAccessBlock:AccountPublicAccessBlock], pair: "self.?accountId == rival.?accountId && self != rival"}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/s3_account_public_access_block.html.markdown]
  - types: [aws:iam/groupMembership:GroupMembership]
    property: group
    rival: {types: [aws:iam/groupMembership:GroupMembership], join: [{same: group}]}
    cure: Merge the two, or use one UserGroupMembership for each user. Take the old resource out of the stack with `pulumi state delete`, so that its users stay in the group.
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/iam_group_membership.html.markdown]
  - types: [aws:ssoadmin/permissionsBoundaryAttachment:PermissionsBoundaryAttachment]
    property: permissionSetArn
    rival: {types: [aws:ssoadmin/permissionsBoundaryAttachment:PermissionsBoundaryAttachment], join: [{same: permissionSetArn}]}
    cure: &kept >-
      Keep the one that is in force, and take the other out of the stack with `pulumi state delete`. To switch, set
      `deleteBeforeReplace` first. A deletion, or a replacement that deletes last, leaves nothing attached.
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/ssoadmin_permissions_boundary_attachment.html.markdown]
  - types: [aws:sqs/queuePolicy:QueuePolicy]
    property: queueUrl
    rival: {types: [aws:sqs/queuePolicy:QueuePolicy], join: [{same: queueUrl}]}
    sources: [https://github.com/hashicorp/terraform/issues/12003]
  - types: [aws:sns/topicPolicy:TopicPolicy]
    property: arn
    rival: {types: [aws:sns/topicPolicy:TopicPolicy], join: [{same: arn}]}
    sources: [https://github.com/hashicorp/terraform/issues/12003]
  - types: [aws:ecr/repositoryPolicy:RepositoryPolicy]
    property: repository
    rival: {types: [aws:ecr/repositoryPolicy:RepositoryPolicy], join: [{same: repository}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/ecr_repository_policy.html.markdown]
  - types: [aws:ssoadmin/permissionSetInlinePolicy:PermissionSetInlinePolicy]
    property: permissionSetArn
    rival: {types: [aws:ssoadmin/permissionSetInlinePolicy:PermissionSetInlinePolicy], join: [{same: permissionSetArn}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/ssoadmin_permission_set_inline_policy.html.markdown]
  - types: [aws:ec2/vpcDhcpOptionsAssociation:VpcDhcpOptionsAssociation]
    property: vpcId
    rival: {types: [aws:ec2/vpcDhcpOptionsAssociation:VpcDhcpOptionsAssociation], join: [{same: vpcId}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/vpc_dhcp_options_association.html.markdown]
  - types: [aws:bedrockmodel/invocationLoggingConfiguration:InvocationLoggingConfiguration]
    property: loggingConfig
    rival: {types: [aws:bedrockmodel/invocationLoggingConfiguration:InvocationLoggingConfiguration], join: [{same: region}]}
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/bedrock_model_invocation_logging_configuration.html.markdown]
  - types: [aws:devopsguru/resourceCollection:ResourceCollection]
    property: type
    rival: {types: [aws:devopsguru/resourceCollection:ResourceCollection], join: [{same: region}]}
    cure: *replaced
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/devopsguru_resource_collection.html.markdown]
  - types: [aws:s3/bucketVersioning:BucketVersioning, aws:s3/bucketVersioningV2:BucketVersioningV2]
    property: bucket
    rival:
      types: [aws:s3/bucketVersioning:BucketVersioning, aws:s3/bucketVersioningV2:BucketVersioningV2]
      join: [{same: bucket}]
      # The join has compared the parent, even if it is unknown.
      pair: &differ >-
        (self.map(name, name) + rival.map(name, name)).exists(name, !(name in ['bucket', 'clusterName', '__defaults'])
        && (hasUnknown(self[?name]) || hasUnknown(rival[?name]) || self[?name].orValue(null) != rival[?name].orValue(null)))
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3/func.resourceBucketVersioningCreate.goindex]
  - types: [aws:s3/bucketServerSideEncryptionConfiguration:BucketServerSideEncryptionConfiguration, aws:s3/bucketServerSideEncryptionConfigurationV2:BucketServerSideEncryptionConfigurationV2]
    property: bucket
    rival: {types: [aws:s3/bucketServerSideEncryptionConfiguration:BucketServerSideEncryptionConfiguration, aws:s3/bucketServerSideEncryptionConfigurationV2:BucketServerSideEncryptionConfigurationV2], join: [{same: bucket}], pair: *differ}
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3/func.resourceBucketServerSideEncryptionConfigurationCreate.goindex]
  - types: [aws:s3/bucketLogging:BucketLogging, aws:s3/bucketLoggingV2:BucketLoggingV2]
    property: bucket
    rival: {types: [aws:s3/bucketLogging:BucketLogging, aws:s3/bucketLoggingV2:BucketLoggingV2], join: [{same: bucket}], pair: *differ}
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3/func.resourceBucketLoggingCreate.goindex]
  - types: [aws:s3/bucketWebsiteConfiguration:BucketWebsiteConfiguration, aws:s3/bucketWebsiteConfigurationV2:BucketWebsiteConfigurationV2]
    property: bucket
    rival: {types: [aws:s3/bucketWebsiteConfiguration:BucketWebsiteConfiguration, aws:s3/bucketWebsiteConfigurationV2:BucketWebsiteConfigurationV2], join: [{same: bucket}], pair: *differ}
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3/func.resourceBucketWebsiteConfigurationCreate.goindex]
  - types: [aws:s3/bucketPublicAccessBlock:BucketPublicAccessBlock]
    property: bucket
    rival: {types: [aws:s3/bucketPublicAccessBlock:BucketPublicAccessBlock], join: [{same: bucket}], pair: *differ}
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3/func.resourceBucketPublicAccessBlockCreate.goindex]
  - types: [aws:s3/bucketOwnershipControls:BucketOwnershipControls]
    property: bucket
    rival: {types: [aws:s3/bucketOwnershipControls:BucketOwnershipControls], join: [{same: bucket}], pair: *differ}
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3/func.resourceBucketOwnershipControlsCreate.goindex]
  - types: [aws:ecs/clusterCapacityProviders:ClusterCapacityProviders]
    property: clusterName
    rival: {types: [aws:ecs/clusterCapacityProviders:ClusterCapacityProviders], join: [{same: clusterName}], pair: *differ}
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ecs/func.retryClusterCapacityProvidersPut.goindex]
  - types: [aws:ecr/registryScanningConfiguration:RegistryScanningConfiguration]
    property: scanType
    rival: {types: [aws:ecr/registryScanningConfiguration:RegistryScanningConfiguration]}
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ecr/func.resourceRegistryScanningConfigurationPut.goindex]
    examples:
      bad: [{at: scanType, inputs: {scanType: BASIC}, others: [{name: rival, type: aws:ecr/registryScanningConfiguration:RegistryScanningConfiguration, inputs: {scanType: ENHANCED}}], replay: {skip: It is not set up for the lab.}}]
  - types: [aws:ecr/replicationConfiguration:ReplicationConfiguration]
    property: replicationConfiguration
    rival: {types: [aws:ecr/replicationConfiguration:ReplicationConfiguration]}
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ecr/func.resourceReplicationConfigurationPut.goindex]
    examples:
      bad: [{at: replicationConfiguration, inputs: {replicationConfiguration: {rules: [{destinations: [{region: eu-west-1, registryId: "123456789012"}]}]}}, others: [{name: rival, type: aws:ecr/replicationConfiguration:ReplicationConfiguration, inputs: {replicationConfiguration: {rules: [{destinations: [{region: us-west-2, registryId: "123456789012"}]}]}}}], replay: {skip: It is not set up for the lab.}}]
  - types: [aws:iam/accountPasswordPolicy:AccountPasswordPolicy]
    property: minimumPasswordLength
    rival: {types: [aws:iam/accountPasswordPolicy:AccountPasswordPolicy]}
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/iam/func.resourceAccountPasswordPolicyUpdate.goindex]
    examples:
      bad: [{at: minimumPasswordLength, inputs: {minimumPasswordLength: 12}, others: [{name: rival, type: aws:iam/accountPasswordPolicy:AccountPasswordPolicy, inputs: {minimumPasswordLength: 14}}], replay: {skip: It is not set up for the lab.}}]
  - types: [aws:kms/keyPolicy:KeyPolicy]
    property: keyId
    rival: {types: [aws:kms/keyPolicy:KeyPolicy], join: [{same: keyId}]}
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/kms/func.resourceKeyPolicyCreate.goindex]
    examples:
      bad: [{at: keyId, inputs: {keyId: shared, policy: {$json: {Id: one}}}, others: [{name: rival, type: aws:kms/keyPolicy:KeyPolicy, inputs: {keyId: shared, policy: {$json: {Id: two}}}}], replay: {skip: It is not set up for the lab.}}]
  - types: [aws:secretsmanager/secretPolicy:SecretPolicy]
    property: secretArn
    rival: {types: [aws:secretsmanager/secretPolicy:SecretPolicy], join: [{same: secretArn}]}
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/secretsmanager/func.resourceSecretPolicyCreate.goindex]
    examples:
      bad: [{at: secretArn, inputs: {secretArn: shared, policy: {$json: {Id: one}}}, others: [{name: rival, type: aws:secretsmanager/secretPolicy:SecretPolicy, inputs: {secretArn: shared, policy: {$json: {Id: two}}}}], replay: {skip: It is not set up for the lab.}}]
  - types: [aws:efs/fileSystemPolicy:FileSystemPolicy]
    property: fileSystemId
    rival: {types: [aws:efs/fileSystemPolicy:FileSystemPolicy], join: [{same: fileSystemId}]}
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/efs/func.resourceFileSystemPolicyPut.goindex]
    examples:
      bad: [{at: fileSystemId, inputs: {fileSystemId: shared, policy: {$json: {Id: one}}}, others: [{name: rival, type: aws:efs/fileSystemPolicy:FileSystemPolicy, inputs: {fileSystemId: shared, policy: {$json: {Id: two}}}}], replay: {skip: It is not set up for the lab.}}]
  - types: [aws:apigateway/restApiPolicy:RestApiPolicy]
    property: restApiId
    rival: {types: [aws:apigateway/restApiPolicy:RestApiPolicy], join: [{same: restApiId}]}
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/apigateway/func.resourceRestAPIPolicyPut.goindex]
    examples:
      bad: [{at: restApiId, inputs: {restApiId: shared, policy: {$json: {Id: one}}}, others: [{name: rival, type: aws:apigateway/restApiPolicy:RestApiPolicy, inputs: {restApiId: shared, policy: {$json: {Id: two}}}}], replay: {skip: It is not set up for the lab.}}]
  - types: [aws:ec2/vpcEndpointPolicy:VpcEndpointPolicy]
    property: vpcEndpointId
    rival: {types: [aws:ec2/vpcEndpointPolicy:VpcEndpointPolicy], join: [{same: vpcEndpointId}]}
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.resourceVPCEndpointPolicyPut.goindex]
    examples:
      bad: [{at: vpcEndpointId, inputs: {vpcEndpointId: shared, policy: {$json: {Id: one}}}, others: [{name: rival, type: aws:ec2/vpcEndpointPolicy:VpcEndpointPolicy, inputs: {vpcEndpointId: shared, policy: {$json: {Id: two}}}}], replay: {skip: It is not set up for the lab.}}]
  - types: [aws:backup/vaultPolicy:VaultPolicy]
    property: backupVaultName
    rival: {types: [aws:backup/vaultPolicy:VaultPolicy], join: [{same: backupVaultName}]}
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/backup/func.resourceVaultPolicyPut.goindex]
    examples:
      bad: [{at: backupVaultName, inputs: {backupVaultName: shared, policy: {$json: {Id: one}}}, others: [{name: rival, type: aws:backup/vaultPolicy:VaultPolicy, inputs: {backupVaultName: shared, policy: {$json: {Id: two}}}}], replay: {skip: It is not set up for the lab.}}]
  - types: [aws:backup/vaultNotifications:VaultNotifications]
    property: backupVaultName
    rival: {types: [aws:backup/vaultNotifications:VaultNotifications], join: [{same: backupVaultName}]}
    cure: *replaced
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/backup/func.resourceVaultNotificationsCreate.goindex]
    examples:
      bad: [{at: backupVaultName, inputs: {backupVaultName: shared, backupVaultEvents: [BACKUP_JOB_COMPLETED]}, others: [{name: rival, type: aws:backup/vaultNotifications:VaultNotifications, inputs: {backupVaultName: shared, backupVaultEvents: [RESTORE_JOB_COMPLETED]}}], replay: {skip: It is not set up for the lab.}}]
  - types: [aws:opensearch/domainPolicy:DomainPolicy]
    property: domainName
    rival: {types: [aws:opensearch/domainPolicy:DomainPolicy], join: [{same: domainName}]}
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/opensearch/func.resourceDomainPolicyUpsert.goindex]
    examples:
      bad: [{at: domainName, inputs: {domainName: shared, accessPolicies: {$json: {Id: one}}}, others: [{name: rival, type: aws:opensearch/domainPolicy:DomainPolicy, inputs: {domainName: shared, accessPolicies: {$json: {Id: two}}}}], replay: {skip: It is not set up for the lab.}}]
  - types: [aws:cloudwatch/logDataProtectionPolicy:LogDataProtectionPolicy]
    property: logGroupName
    rival: {types: [aws:cloudwatch/logDataProtectionPolicy:LogDataProtectionPolicy], join: [{same: logGroupName}]}
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/logs/func.resourceDataProtectionPolicyPut.goindex]
    examples:
      bad: [{at: logGroupName, inputs: {logGroupName: shared, policyDocument: {$json: {Id: one}}}, others: [{name: rival, type: aws:cloudwatch/logDataProtectionPolicy:LogDataProtectionPolicy, inputs: {logGroupName: shared, policyDocument: {$json: {Id: two}}}}], replay: {skip: It is not set up for the lab.}}]
  - types: [aws:codebuild/resourcePolicy:ResourcePolicy]
    property: resourceArn
    rival: {types: [aws:codebuild/resourcePolicy:ResourcePolicy], join: [{same: resourceArn}]}
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/codebuild/func.resourceResourcePolicyPut.goindex]
    examples:
      bad: [{at: resourceArn, inputs: {resourceArn: shared, policy: {$json: {Id: one}}}, others: [{name: rival, type: aws:codebuild/resourcePolicy:ResourcePolicy, inputs: {resourceArn: shared, policy: {$json: {Id: two}}}}], replay: {skip: It is not set up for the lab.}}]
  - types: [aws:acmpca/policy:Policy]
    property: resourceArn
    rival: {types: [aws:acmpca/policy:Policy], join: [{same: resourceArn}]}
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/acmpca/func.resourcePolicyPut.goindex]
    examples:
      bad: [{at: resourceArn, inputs: {resourceArn: shared, policy: {$json: {Id: one}}}, others: [{name: rival, type: aws:acmpca/policy:Policy, inputs: {resourceArn: shared, policy: {$json: {Id: two}}}}], replay: {skip: It is not set up for the lab.}}]
  - types: [aws:s3control/accessPointPolicy:AccessPointPolicy]
    property: accessPointArn
    rival: {types: [aws:s3control/accessPointPolicy:AccessPointPolicy], join: [{same: accessPointArn}]}
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3control/func.resourceAccessPointPolicyCreate.goindex]
    examples:
      bad: [{at: accessPointArn, inputs: {accessPointArn: shared, policy: {$json: {Id: one}}}, others: [{name: rival, type: aws:s3control/accessPointPolicy:AccessPointPolicy, inputs: {accessPointArn: shared, policy: {$json: {Id: two}}}}], replay: {skip: It is not set up for the lab.}}]
  - types: [aws:vpclattice/authPolicy:AuthPolicy]
    property: resourceIdentifier
    rival: {types: [aws:vpclattice/authPolicy:AuthPolicy], join: [{same: resourceIdentifier}]}
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/vpclattice/func.resourceAuthPolicyPut.goindex]
    examples:
      bad: [{at: resourceIdentifier, inputs: {resourceIdentifier: shared, policy: {$json: {Id: one}}}, others: [{name: rival, type: aws:vpclattice/authPolicy:AuthPolicy, inputs: {resourceIdentifier: shared, policy: {$json: {Id: two}}}}], replay: {skip: It is not set up for the lab.}}]
  - types: [aws:appautoscaling/target:Target]
    property: maxCapacity
    rival:
      types: [aws:appautoscaling/target:Target]
      join: [{same: resourceId}, {same: scalableDimension}, {same: serviceNamespace}]
      pair: >-
        hasUnknown(self.minCapacity) || hasUnknown(rival.minCapacity) || self.minCapacity != rival.minCapacity
        || hasUnknown(self.maxCapacity) || hasUnknown(rival.maxCapacity) || self.maxCapacity != rival.maxCapacity
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appautoscaling/func.registerScalableTarget.goindex]
    examples:
      bad: [{at: maxCapacity, inputs: {resourceId: shared, scalableDimension: "ecs:service:DesiredCount", serviceNamespace: ecs, minCapacity: 1, maxCapacity: 4}, others: [{name: rival, type: aws:appautoscaling/target:Target, inputs: {resourceId: shared, scalableDimension: "ecs:service:DesiredCount", serviceNamespace: ecs, minCapacity: 1, maxCapacity: 8}}], replay: {skip: It is not set up for the lab.}}]
  - types: [aws:eks/accessPolicyAssociation:AccessPolicyAssociation]
    property: accessScope
    rival:
      types: [aws:eks/accessPolicyAssociation:AccessPolicyAssociation]
      join: [{same: principalArn}, {same: clusterName}, {same: policyArn}]
      pair: hasUnknown(self.accessScope) || hasUnknown(rival.accessScope) || self.accessScope != rival.accessScope
    cure: *replaced
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/eks/func.resourceAccessPolicyAssociationRead.goindex]
    examples:
      bad: [{at: accessScope, inputs: {principalArn: role, clusterName: shared, policyArn: view, accessScope: {type: namespace, namespaces: [shop]}}, others: [{name: rival, type: aws:eks/accessPolicyAssociation:AccessPolicyAssociation, inputs: {principalArn: role, clusterName: shared, policyArn: view, accessScope: {type: namespace, namespaces: [billing]}}}], replay: {skip: It is not set up for the lab.}}]
  - types: [aws:wafv2/webAclAssociation:WebAclAssociation]
    property: webAclArn
    rival:
      types: [aws:wafv2/webAclAssociation:WebAclAssociation]
      join: [{same: resourceArn}]
      pair: hasUnknown(self.webAclArn) || hasUnknown(rival.webAclArn) || self.webAclArn != rival.webAclArn
    cure: *kept
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/wafv2/func.resourceWebACLAssociationRead.goindex]
    examples:
      bad: [{at: webAclArn, inputs: {resourceArn: shared, webAclArn: one}, others: [{name: rival, type: aws:wafv2/webAclAssociation:WebAclAssociation, inputs: {resourceArn: shared, webAclArn: two}}], replay: {skip: It is not set up for the lab.}}]
  - types: [aws:lightsail/instancePublicPorts:InstancePublicPorts]
    property: portInfos
    rival:
      types: [aws:lightsail/instancePublicPorts:InstancePublicPorts]
      join: [{same: instanceName}]
      pair: hasUnknown(self.portInfos) || hasUnknown(rival.portInfos) || self.portInfos != rival.portInfos
    cure: *replaced
    proof: documented
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/lightsail/func.resourceInstancePublicPortsRead.goindex]
    examples:
      bad: [{at: portInfos, inputs: {instanceName: shared, portInfos: [{protocol: tcp, fromPort: 80, toPort: 80}]}, others: [{name: rival, type: aws:lightsail/instancePublicPorts:InstancePublicPorts, inputs: {instanceName: shared, portInfos: [{protocol: tcp, fromPort: 443, toPort: 443}]}}], replay: {skip: It is not set up for the lab.}}]
examples:
  bad:
    - at: repository
      inputs: {repository: api, policy: "${unknown}"}
      others:
        - {name: untagged, type: aws:ecr/lifecyclePolicy:LifecyclePolicy, inputs: {repository: api, policy: "${unknown}"}}
      replay:
        at: policy
        needs:
          - {name: images, type: aws:ecr/repository:Repository, inputs: {}}
          - name: untagged
            type: aws:ecr/lifecyclePolicy:LifecyclePolicy
            dependsOn: [subject]
            inputs: {repository: "${images.name}", policy: {$json: {rules: [{rulePriority: 1, selection: {tagStatus: untagged, countType: imageCountMoreThan, countNumber: 8}, action: {type: expire}}]}}}
        written:
          repository: "${images.name}"
          policy: {$json: {rules: [{rulePriority: 1, selection: {tagStatus: any, countType: imageCountMoreThan, countNumber: 8}, action: {type: expire}}]}}
    - at: group
      type: aws:iam/groupMembership:GroupMembership
      inputs: {group: developers, users: [first]}
      others:
        - {name: contractors, type: aws:iam/groupMembership:GroupMembership, inputs: {group: developers, users: [second]}}
      replay:
        at: users
        needs:
          - &team {name: team, type: aws:iam/group:Group, inputs: {name: developers}}
          - &first {name: first, type: aws:iam/user:User, inputs: {name: first}}
          - {name: second, type: aws:iam/user:User, inputs: {name: second}}
          - {name: contractors, type: aws:iam/groupMembership:GroupMembership, dependsOn: [subject], inputs: {group: "${team.name}", users: ["${second.name}"]}}
        written: &written {group: "${team.name}", users: ["${first.name}"]}
    - at: accountId
      type: aws:s3/accountPublicAccessBlock:AccountPublicAccessBlock
      inputs: {blockPublicAcls: true}
      others:
        - {name: policies, type: aws:s3/accountPublicAccessBlock:AccountPublicAccessBlock, inputs: {blockPublicPolicy: true}}
      replay:
        at: blockPublicAcls
        needs:
          - {name: policies, type: aws:s3/accountPublicAccessBlock:AccountPublicAccessBlock, dependsOn: [subject], inputs: {blockPublicPolicy: true}}
    - at: queueUrl
      type: aws:sqs/queuePolicy:QueuePolicy
      inputs: {queueUrl: "${jobs.url}", policy: "${unknown}"}
      others:
        - {name: jobs, type: aws:sqs/queue:Queue, inputs: {name: jobs}}
        - {name: from-topic, type: aws:sqs/queuePolicy:QueuePolicy, inputs: {queueUrl: "${jobs.url}", policy: "${unknown}"}}
      replay:
        at: policy
        needs:
          - name: from-topic
            type: aws:sqs/queuePolicy:QueuePolicy
            dependsOn: [subject]
            inputs: {queueUrl: "${jobs.url}", policy: {$json: {Version: "2012-10-17", Statement: [{Effect: Allow, Principal: {AWS: "arn:aws:iam::123456789012:root"}, Action: sqs:SendMessage, Resource: "*"}]}}}
        written:
          policy: {$json: {Version: "2012-10-17", Statement: [{Effect: Allow, Principal: {AWS: "arn:aws:iam::123456789012:root"}, Action: sqs:ReceiveMessage, Resource: "*"}]}}
    - at: bucket
      type: aws:s3/bucketPolicy:BucketPolicy
      inputs: {bucket: records, policy: "${unknown}"}
      others:
        - {name: ingest, type: aws:s3/bucketPolicy:BucketPolicy, inputs: {bucket: records, policy: "${unknown}"}}
      replay:
        at: policy
        needs:
          - {name: store, type: aws:s3/bucket:Bucket, inputs: {}}
          - name: ingest
            type: aws:s3/bucketPolicy:BucketPolicy
            dependsOn: [subject]
            inputs: {bucket: "${store.id}", policy: {$json: {Version: "2012-10-17", Statement: [{Effect: Allow, Principal: {AWS: "arn:aws:iam::123456789012:root"}, Action: s3:PutObject, Resource: "${store.arn}/*"}]}}}
        written:
          bucket: "${store.id}"
          policy: {$json: {Version: "2012-10-17", Statement: [{Effect: Allow, Principal: {AWS: "arn:aws:iam::123456789012:root"}, Action: s3:GetObject, Resource: "${store.arn}/*"}]}}
    - at: bucket
      note: The bucket is yet to be made.
      type: aws:s3/bucketNotification:BucketNotification
      inputs: {bucket: "${media.id}", eventbridge: true}
      others:
        - {name: media, type: aws:s3/bucket:Bucket, inputs: {}}
        - name: videos
          type: aws:s3/bucketNotification:BucketNotification
          inputs: {bucket: "${media.id}", queues: [{queueArn: "arn:aws:sqs:us-east-1:123456789012:videos", events: ["s3:ObjectCreated:*"]}]}
      replay:
        at: queues
        needs:
          - name: videos
            type: aws:s3/bucketNotification:BucketNotification
            dependsOn: [subject]
            inputs: {bucket: "${media.id}", queues: [{queueArn: arn:aws:sqs:us-east-1:123456789012:videos, events: ["s3:ObjectCreated:*"]}]}
        written: &written2 {eventbridge: null, queues: &images [{queueArn: arn:aws:sqs:us-east-1:123456789012:images, events: ["s3:ObjectCreated:*"]}]}
    - {at: policy, type: aws:ecr/registryPolicy:RegistryPolicy, inputs: {policy: {$json: {Id: one}}}, others: [{name: rival, type: aws:ecr/registryPolicy:RegistryPolicy, inputs: {policy: {$json: {Id: two}}}}], replay: {skip: It is not set up for the lab.}}
    - {at: bucket, type: aws:s3/bucketLifecycleConfiguration:BucketLifecycleConfiguration, inputs: {bucket: site, rules: [{id: one}]}, others: [{name: rival, type: aws:s3/bucketLifecycleConfiguration:BucketLifecycleConfiguration, inputs: {bucket: site, rules: [{id: two}]}}], replay: {skip: It is not set up for the lab.}}
    - {at: bucket, type: aws:s3/bucketCorsConfiguration:BucketCorsConfiguration, inputs: {bucket: site, corsRules: [{id: one}]}, others: [{name: rival, type: aws:s3/bucketCorsConfiguration:BucketCorsConfiguration, inputs: {bucket: site, corsRules: [{id: two}]}}], replay: {skip: It is not set up for the lab.}}
    - {at: bucket, type: aws:s3/bucketReplicationConfig:BucketReplicationConfig, inputs: {bucket: site, role: one}, others: [{name: rival, type: aws:s3/bucketReplicationConfig:BucketReplicationConfig, inputs: {bucket: site, role: two}}], replay: {skip: It is not set up for the lab.}}
    - {at: permissionSetArn, type: aws:ssoadmin/permissionsBoundaryAttachment:PermissionsBoundaryAttachment, inputs: {permissionSetArn: set, permissionsBoundary: {managedPolicyArn: one}}, others: [{name: rival, type: aws:ssoadmin/permissionsBoundaryAttachment:PermissionsBoundaryAttachment, inputs: {permissionSetArn: set, permissionsBoundary: {managedPolicyArn: two}}}], replay: {skip: It is not set up for the lab.}}
    - {at: arn, type: aws:sns/topicPolicy:TopicPolicy, inputs: {arn: topic, policy: {$json: {Id: one}}}, others: [{name: rival, type: aws:sns/topicPolicy:TopicPolicy, inputs: {arn: topic, policy: {$json: {Id: two}}}}], replay: {skip: It is not set up for the lab.}}
    - {at: repository, type: aws:ecr/repositoryPolicy:RepositoryPolicy, inputs: {repository: app, policy: {$json: {Id: one}}}, others: [{name: rival, type: aws:ecr/repositoryPolicy:RepositoryPolicy, inputs: {repository: app, policy: {$json: {Id: two}}}}], replay: {skip: It is not set up for the lab.}}
    - {at: permissionSetArn, type: aws:ssoadmin/permissionSetInlinePolicy:PermissionSetInlinePolicy, inputs: {permissionSetArn: set, inlinePolicy: one}, others: [{name: rival, type: aws:ssoadmin/permissionSetInlinePolicy:PermissionSetInlinePolicy, inputs: {permissionSetArn: set, inlinePolicy: two}}], replay: {skip: It is not set up for the lab.}}
    - {at: vpcId, type: aws:ec2/vpcDhcpOptionsAssociation:VpcDhcpOptionsAssociation, inputs: {vpcId: vpc-01, dhcpOptionsId: dopt-01}, others: [{name: rival, type: aws:ec2/vpcDhcpOptionsAssociation:VpcDhcpOptionsAssociation, inputs: {vpcId: vpc-01, dhcpOptionsId: dopt-02}}], replay: {skip: It is not set up for the lab.}}
    - {at: loggingConfig, type: aws:bedrockmodel/invocationLoggingConfiguration:InvocationLoggingConfiguration, inputs: {loggingConfig: {textDataDeliveryEnabled: true}}, others: [{name: rival, type: aws:bedrockmodel/invocationLoggingConfiguration:InvocationLoggingConfiguration, inputs: {loggingConfig: {textDataDeliveryEnabled: false}}}], replay: {skip: It is not set up for the lab.}}
    - {at: type, type: aws:devopsguru/resourceCollection:ResourceCollection, inputs: {type: AWS_TAGS}, others: [{name: rival, type: aws:devopsguru/resourceCollection:ResourceCollection, inputs: {type: AWS_SERVICE}}], replay: {skip: It is not set up for the lab.}}
    - at: bucket
      type: aws:s3/bucketVersioning:BucketVersioning
      inputs: {bucket: shared, versioningConfiguration: {status: Enabled}}
      others: [{name: second, type: aws:s3/bucketVersioning:BucketVersioning, inputs: {bucket: shared, versioningConfiguration: {status: Suspended}}}]
      replay: {skip: It is not set up for the lab.}
    - at: bucket
      type: aws:s3/bucketServerSideEncryptionConfiguration:BucketServerSideEncryptionConfiguration
      inputs: {bucket: shared, rules: [{bucketKeyEnabled: true}]}
      others: [{name: second, type: aws:s3/bucketServerSideEncryptionConfiguration:BucketServerSideEncryptionConfiguration, inputs: {bucket: shared, rules: [{bucketKeyEnabled: false}]}}]
      replay: {skip: It is not set up for the lab.}
    - at: bucket
      type: aws:s3/bucketLogging:BucketLogging
      inputs: {bucket: shared, targetPrefix: one/}
      others: [{name: second, type: aws:s3/bucketLogging:BucketLogging, inputs: {bucket: shared, targetPrefix: two/}}]
      replay: {skip: It is not set up for the lab.}
    - at: bucket
      type: aws:s3/bucketWebsiteConfiguration:BucketWebsiteConfiguration
      inputs: {bucket: shared, indexDocument: {suffix: index.html}}
      others: [{name: second, type: aws:s3/bucketWebsiteConfiguration:BucketWebsiteConfiguration, inputs: {bucket: shared, indexDocument: {suffix: home.html}}}]
      replay: {skip: It is not set up for the lab.}
    - at: bucket
      type: aws:s3/bucketPublicAccessBlock:BucketPublicAccessBlock
      inputs: {bucket: shared, blockPublicPolicy: true}
      others: [{name: second, type: aws:s3/bucketPublicAccessBlock:BucketPublicAccessBlock, inputs: {bucket: shared, blockPublicPolicy: false}}]
      replay: {skip: It is not set up for the lab.}
    - at: bucket
      type: aws:s3/bucketOwnershipControls:BucketOwnershipControls
      inputs: {bucket: shared, rule: {objectOwnership: ObjectWriter}}
      others: [{name: second, type: aws:s3/bucketOwnershipControls:BucketOwnershipControls, inputs: {bucket: shared, rule: {objectOwnership: BucketOwnerEnforced}}}]
      replay: {skip: It is not set up for the lab.}
    - at: clusterName
      type: aws:ecs/clusterCapacityProviders:ClusterCapacityProviders
      inputs: {clusterName: shared, capacityProviders: [FARGATE]}
      others: [{name: second, type: aws:ecs/clusterCapacityProviders:ClusterCapacityProviders, inputs: {clusterName: shared, capacityProviders: [FARGATE_SPOT]}}]
      replay: {skip: It is not set up for the lab.}
  good:
    - note: Both say the same.
      type: aws:s3/bucketNotification:BucketNotification
      inputs: {bucket: media, eventbridge: true}
      others:
        - {name: again, type: aws:s3/bucketNotification:BucketNotification, inputs: {bucket: media, eventbridge: true}}
      replay:
        needs:
          - {name: store, type: aws:s3/bucket:Bucket, inputs: {}}
          - {name: again, type: aws:s3/bucketNotification:BucketNotification, dependsOn: [subject], inputs: {bucket: "${store.id}", queues: *images}}
        written: {bucket: "${store.id}", eventbridge: null, queues: *images}
    - type: aws:iam/groupMembership:GroupMembership
      inputs: {group: developers, users: [first]}
      others:
        - {name: admins, type: aws:iam/groupMembership:GroupMembership, inputs: {group: admins, users: [first]}}
      replay:
        needs:
          - *team
          - *first
          - {name: staff, type: aws:iam/group:Group, inputs: {name: admins}}
          - {name: admins, type: aws:iam/groupMembership:GroupMembership, inputs: {group: "${staff.name}", users: ["${first.name}"]}}
        written: *written
    - type: aws:s3/bucketNotification:BucketNotification
      inputs: {bucket: "${media.id}", eventbridge: true}
      others:
        - {name: media, type: aws:s3/bucket:Bucket, inputs: {}}
        - {name: logs, type: aws:s3/bucket:Bucket, inputs: {}}
        - {name: on-log, type: aws:s3/bucketNotification:BucketNotification, inputs: {bucket: "${logs.id}", eventbridge: true}}
      replay:
        needs:
          - name: on-log
            type: aws:s3/bucketNotification:BucketNotification
            inputs: {bucket: "${logs.id}", queues: *images}
        written: *written2
