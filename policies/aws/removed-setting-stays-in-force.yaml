title: A setting that is removed from the program stays in force
effect: missed-diff
severity: medium
compare: .
# Each row needs a stored value that is not AWS's default, and that no other resource type sets.
table:
  - types: [aws:s3/bucketWebsiteConfiguration:BucketWebsiteConfiguration, aws:s3/bucketWebsiteConfigurationV2:BucketWebsiteConfigurationV2]
    when: "!has(self.routingRules) && !has(self.routingRuleDetails) && size(outputs.routingRules) > 0"
    property: routingRules
    cure: >-
      Put the rules back in the program. To remove them, set `deleteBeforeReplace` and use `pulumi up --replace`, which
      takes the website down for a moment. Without that option, the replacement leaves the website off.
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/27400]
  - types: [aws:lambda/function:Function]
    versions: "<6"
    when: "!has(self.vpcConfig) && size(outputs.vpcConfig.subnetIds) > 0"
    property: vpcConfig
    cure: >-
      To stay in the VPC, put `vpcConfig` back. To leave it, and lose access to what is inside, set `vpcConfig:
      {subnetIds: [], securityGroupIds: []}`.
    sources: [https://github.com/pulumi/pulumi-aws/issues/2580]
  - types: [aws:lambda/function:Function]
    when: "!has(self.tracingConfig) && outputs.tracingConfig.mode == 'Active'"
    property: tracingConfig
    cure: "To turn tracing off, set `tracingConfig: {mode: PassThrough}`. To keep it, write it out."
  - types: [aws:lambda/function:Function]
    when: "!has(self.ephemeralStorage) && outputs.ephemeralStorage.size > 512"
    property: ephemeralStorage
    cure: "Write the size out. The default is `ephemeralStorage: {size: 512}`."
  - types: [aws:lambda/function:Function]
    when: "!has(self.architectures) && outputs.architectures == ['arm64']"
    property: architectures
    cure: >-
      Write `architectures: [arm64]` to keep what runs now. The default, `x86_64`, needs code and layers that are built
      for it.
  - types: [aws:lambda/function:Function]
    when: "!has(self.loggingConfig) && !has(self.capacityProviderConfig) && !has(self.durableConfig) && outputs.loggingConfig.logFormat == 'JSON'"
    property: loggingConfig
    cure: >-
      Copy `loggingConfig` from the outputs to keep it. The default is `{logFormat: Text}`, which also drops the log
      levels.
  - types: [aws:eks/cluster:Cluster]
    when: >-
      !has(self.vpcConfig.publicAccessCidrs) && outputs.vpcConfig.endpointPublicAccess
      && size(outputs.vpcConfig.publicAccessCidrs) > 0 && !('0.0.0.0/0' in outputs.vpcConfig.publicAccessCidrs)
    property: vpcConfig.publicAccessCidrs
    cure: Write out the ranges that should reach the API server.
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/eks_cluster.html.markdown]
  - types: [aws:cognito/userPool:UserPool]
    when: "!has(self.smsConfiguration) && outputs.smsConfiguration.snsCallerArn != ''"
    property: smsConfiguration
    cure: Put it back in the program. Cognito can only drop it with a new pool.
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/cognito_user_pool.html.markdown]
  - types: [aws:codebuild/project:Project]
    when: "!has(self.encryptionKey) && outputs.encryptionKey.contains(':key/')"
    property: encryptionKey
    cure: Write the key out. The default is the ARN of `alias/aws/s3`.
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/internal/service/codebuild/project.go]
  - types: [aws:eks/addon:Addon]
    when: "!has(self.configurationValues) && !empty(json(outputs.configurationValues))"
    property: configurationValues
    cure: Copy the values from the outputs to keep them. An empty JSON object resets the running add-on to its defaults.
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/eks/func.resourceAddon.goindex]
  - types: [aws:dynamodb/table:Table]
    severity: low
    when: "!has(self.pointInTimeRecovery) && outputs.pointInTimeRecovery.enabled"
    property: pointInTimeRecovery
    cure: "Write `pointInTimeRecovery: {enabled: true}` to keep the backups. `enabled: false` ends them, and discards the history that could be restored."
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/15124]
symptom: AWS still has a value that the program no longer sets, and no update will remove it.
cause: When this property is absent, the provider keeps whatever AWS has and plans nothing.
cure: Write the value that you want out in the program.
proof: reproduced
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/internal/service/lambda/function.go]
examples:
  bad:
    - at: tracingConfig
      type: aws:lambda/function:Function
      inputs: {runtime: python3.12, handler: main.run}
      outputs: {tracingConfig: {mode: Active}}
      replay:
        files: {code.zip: "never run"}
        needs:
          - &runner
            name: runner
            type: aws:iam/role:Role
            inputs: {name: runner, assumeRolePolicy: {$json: {Version: "2012-10-17", Statement: [{Effect: Allow, Principal: {Service: lambda.amazonaws.com}, Action: sts:AssumeRole}]}}}
        written: &written {role: "${runner.arn}", filename: code.zip, name: worker}
        before: {tracingConfig: {mode: Active}}
    - at: routingRules
      type: aws:s3/bucketWebsiteConfiguration:BucketWebsiteConfiguration
      inputs: {bucket: site, indexDocument: {suffix: index.html}}
      outputs: {routingRules: [{redirect: {hostName: example.com}}]}
      replay:
        at: routingRule
        needs:
          - {name: site, type: aws:s3/bucket:Bucket, inputs: {}}
        written: {bucket: "${site.id}"}
        before: {routingRule: [{redirect: {hostName: example.com}}]}
    - at: vpcConfig.publicAccessCidrs
      type: aws:eks/cluster:Cluster
      inputs: {vpcConfig: {subnetIds: [subnet-0a, subnet-0b]}}
      outputs: {vpcConfig: {subnetIds: [subnet-0a, subnet-0b], endpointPublicAccess: true, publicAccessCidrs: [192.0.2.0/24]}}
      replay:
        written: &written2 {roleArn: "arn:aws:iam::123456789012:role/cluster"}
        before: {vpcConfig: {subnetIds: [subnet-0a, subnet-0b], publicAccessCidrs: [192.0.2.0/24]}}
    - {at: vpcConfig, type: aws:lambda/function:Function, version: 5.43.0, inputs: {name: api}, outputs: {vpcConfig: {subnetIds: [subnet-01]}}, replay: {skip: It is not set up for the lab.}}
    - {at: ephemeralStorage, type: aws:lambda/function:Function, inputs: {name: api}, outputs: {ephemeralStorage: {size: 1024}}, replay: {skip: It is not set up for the lab.}}
    - {at: architectures, type: aws:lambda/function:Function, inputs: {name: api}, outputs: {architectures: [arm64]}, replay: {skip: It is not set up for the lab.}}
    - {at: loggingConfig, type: aws:lambda/function:Function, inputs: {name: api}, outputs: {loggingConfig: {logFormat: JSON}}, replay: {skip: It is not set up for the lab.}}
    - {at: smsConfiguration, type: aws:cognito/userPool:UserPool, inputs: {name: api}, outputs: {smsConfiguration: {snsCallerArn: role}}, replay: {skip: It is not set up for the lab.}}
    - {at: encryptionKey, type: aws:codebuild/project:Project, inputs: {name: api}, outputs: {encryptionKey: "arn:aws:kms:us-east-1:123456789012:key/1"}, replay: {skip: It is not set up for the lab.}}
    - {at: configurationValues, type: aws:eks/addon:Addon, inputs: {addonName: coredns}, outputs: {configurationValues: {$json: {replicaCount: 4}}}, replay: {skip: It is not set up for the lab.}}
    - {at: pointInTimeRecovery, type: aws:dynamodb/table:Table, inputs: {hashKey: id}, outputs: {pointInTimeRecovery: {enabled: true}}, replay: {skip: It is not set up for the lab.}}
  good:
    - {type: aws:dynamodb/table:Table, inputs: {hashKey: id}, outputs: {pointInTimeRecovery: {enabled: false}}, replay: {skip: It is not set up for the lab.}}
    - type: aws:lambda/function:Function
      inputs: {runtime: python3.12, handler: main.run}
      outputs: {tracingConfig: {mode: PassThrough}, ephemeralStorage: {size: 512}, architectures: [x86_64], loggingConfig: {logFormat: Text}}
      replay: &lab
        files: {code.zip: "never run"}
        needs: [*runner]
        written: *written
    - type: aws:lambda/function:Function
      inputs: {runtime: python3.12, handler: main.run, tracingConfig: {mode: Active}, architectures: [arm64]}
      outputs: {version: $LATEST}
      replay: *lab
    - type: aws:eks/cluster:Cluster
      inputs: {vpcConfig: {subnetIds: [subnet-0a, subnet-0b]}}
      outputs: {vpcConfig: {subnetIds: [subnet-0a, subnet-0b], endpointPublicAccess: true, publicAccessCidrs: [0.0.0.0/0]}}
      replay: {written: {roleArn: "arn:aws:iam::123456789012:role/cluster"}}
