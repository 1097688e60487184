title: A JSON document is given as a string and comes back as an object
effect: refresh-drift
types: ["aws-native:*"]
versions: ">=1.64"
when: type(self) == string && type(json(self)) == map
table:
  - compare: "*"
    when: type(self) == string && type(output) == map && resource.type != 'aws-native:iam:Role'
  # These accept either form, and are always read back as an object.
  - {types: [aws-native:ec2:VpcEndpoint], each: policyDocument, sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__EC2__VPCEndpoint.SecretsEp58436907.json]}
  - {types: [aws-native:events:Rule], each: eventPattern, sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__Events__Rule.EventPatternRule.json]}
  - {types: [aws-native:iot:Policy], each: policyDocument, sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__IoT__Policy.DevicePolicy.json]}
  - {types: [aws-native:kms:Key], each: keyPolicy, sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__KMS__Key.DataKey17AFBB84.json]}
  - {types: [aws-native:kms:ReplicaKey], each: keyPolicy, sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__KMS__ReplicaKey.ReplicaKey.json]}
  - {types: [aws-native:s3express:BucketPolicy], each: policyDocument, sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__S3Express__BucketPolicy.DirBucketPolicy.json]}
  - {types: [aws-native:secretsmanager:ResourcePolicy], each: resourcePolicy, sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__SecretsManager__ResourcePolicy.SecretPolicy06C9821C.json]}
  - {types: [aws-native:sns:Subscription], each: filterPolicy, sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__SNS__Subscription.FilterPolicySub.json]}
  - {types: [aws-native:sns:Subscription], each: redrivePolicy, sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__SNS__Subscription.Subscription_redrive.json]}
  - {types: [aws-native:sqs:Queue], each: redrivePolicy, sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__SQS__Queue.JobsDF1CC2D4.json]}
  - {types: [aws-native:sqs:Queue], each: redriveAllowPolicy, sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__SQS__Queue.DlqRedrive.json]}
cause: A refresh saves the object that AWS returns. The provider compares the two forms by meaning only on IAM roles.
cure: >-
  Pass the document as an object. Refresh first if the property can only be set at creation, since the edit replaces the
  resource otherwise.
fix: {set: json(self)}
proof: documented
sources: [https://github.com/pulumi/pulumi-aws-native/blob/v1.74.1/provider/pkg/resources/suppress_diff.go]
examples:
  bad:
    - at: policyDocument
      type: aws-native:iam:ManagedPolicy
      inputs: {policyDocument: {$json: {Version: "2012-10-17", Statement: [{Effect: Allow, Action: "s3:GetObject", Resource: "*"}]}}}
      outputs: {policyDocument: {Version: "2012-10-17", Statement: [{Effect: Allow, Action: "s3:GetObject", Resource: "*"}]}}
    - {at: policyDocument, type: aws-native:ec2:VpcEndpoint, inputs: {policyDocument: &text {$json: {key: value}}}}
    - {at: eventPattern, type: aws-native:events:Rule, inputs: {eventPattern: *text}}
    - {at: policyDocument, type: aws-native:iot:Policy, inputs: {policyDocument: *text}}
    - {at: keyPolicy, type: aws-native:kms:Key, inputs: {keyPolicy: *text}}
    - {at: keyPolicy, type: aws-native:kms:ReplicaKey, inputs: {keyPolicy: *text}}
    - {at: policyDocument, type: aws-native:s3express:BucketPolicy, inputs: {policyDocument: *text}}
    - {at: resourcePolicy, type: aws-native:secretsmanager:ResourcePolicy, inputs: {resourcePolicy: *text}}
    - {at: filterPolicy, type: aws-native:sns:Subscription, inputs: {filterPolicy: *text}}
    - {at: redrivePolicy, type: aws-native:sns:Subscription, inputs: {redrivePolicy: *text}}
    - {at: redrivePolicy, type: aws-native:sqs:Queue, inputs: {redrivePolicy: *text}}
    - {at: redriveAllowPolicy, type: aws-native:sqs:Queue, inputs: {redriveAllowPolicy: *text}}
  good:
    - {type: aws-native:sqs:Queue, inputs: {redrivePolicy: {maxReceiveCount: 5}}}
    - type: aws-native:iam:ManagedPolicy
      inputs: {policyDocument: {Version: "2012-10-17", Statement: [{Effect: Allow, Action: "s3:GetObject", Resource: "*"}]}}
      outputs: {}
    - type: aws-native:iam:Role
      inputs: {assumeRolePolicyDocument: {$json: {Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: ec2.amazonaws.com}}]}}}
      outputs: {assumeRolePolicyDocument: {Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: ec2.amazonaws.com}}]}}
