title: A policy that AWS rewrites when it stores it is put again on every run
effect: phantom-update
types:
  - aws:s3/bucketPolicy:BucketPolicy
  - aws:sns/topicPolicy:TopicPolicy
  - aws:sns/topic:Topic
  - aws:sqs/queuePolicy:QueuePolicy
  - aws:kms/key:Key
  - aws:kms/keyPolicy:KeyPolicy
  - aws:ecr/repositoryPolicy:RepositoryPolicy
  - aws:secretsmanager/secretPolicy:SecretPolicy
# The provider overlooks order, and lists of one. Each row is a rewrite that it does not overlook.
table:
  - compare: policy
    when: &version "!has(json(self).Version) && has(json(output).Version)"
    cause: &versionCause AWS adds a `Version` to a policy that has none, and the provider counts that as a change.
    cure: &versionCure 'Add `"Version": "2012-10-17"` to the policy. That version takes any `${...}` in it as a variable, so use `2008-10-17` if such text is meant literally.'
    sources: &versionSources [https://github.com/hashicorp/terraform/issues/4948]
  - types: [aws:iam/role:Role]
    compare: assumeRolePolicy
    when: *version
    cause: *versionCause
    cure: *versionCure
    sources: *versionSources
  # These types are known to get a version, so a new one needs no stored policy to compare with.
  - types: [aws:sns/topic:Topic, aws:sns/topicPolicy:TopicPolicy, aws:s3/bucketPolicy:BucketPolicy]
    each: policy
    when: &unversioned "!resource.?exists.orValue(false) && has(json(self).Statement) && !has(json(self).Version)"
    cause: *versionCause
    cure: *versionCure
    proof: reported
    sources:
      - https://github.com/crossplane-contrib/provider-upjet-aws/pull/1347
      - https://github.com/ansible-collections/amazon.aws/pull/98
      - https://github.com/hashicorp/awspolicyequivalence/blob/d596985365f2aa2562c9d5b9e1a034e6ce1e61d7/aws_policy_equivalence.go
  - types: [aws:iam/role:Role]
    each: assumeRolePolicy
    when: *unversioned
    cause: *versionCause
    cure: *versionCure
    proof: reported
    sources: *versionSources
  - compare: policy
    when: &recreated output.matches('"A(RO|ID)A[A-Z0-9]{16,17}"') && !self.matches('"A(RO|ID)A[A-Z0-9]{16,17}"')
    effect: refresh-drift
    cause: &recreatedCause A role or user that the policy names was deleted, so AWS shows its old unique id and grants it nothing.
    cure: &recreatedCure Run the update once the principal exists again, or remove it from the policy.
    sources: &recreatedSources [https://github.com/hashicorp/terraform-provider-aws/issues/36794]
  - types: [aws:iam/role:Role]
    compare: assumeRolePolicy
    when: *recreated
    effect: refresh-drift
    cause: *recreatedCause
    cure: *recreatedCure
    sources: *recreatedSources
  - compare: policy
    when: &star >-
      items(json(self).Statement).exists(statement, type(statement.Principal) == map && '*' in statement.Principal)
      && !output.matches('"[*]"[[:space:]]*:')
    cause: &starCause 'AWS rewrites the principal `{"*": "*"}` as `"*"`, and the provider counts that as a change.'
    cure: &starCure 'Write `"Principal": "*"`.'
    sources: [https://github.com/hashicorp/terraform/issues/9335]
  - types: [aws:elasticsearch/domainPolicy:DomainPolicy, aws:opensearch/domainPolicy:DomainPolicy, aws:elasticsearch/domain:Domain, aws:opensearch/domain:Domain]
    compare: accessPolicies
    when: *star
    cause: *starCause
    cure: *starCure
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/2961]
  - types: [aws:s3/bucketPolicy:BucketPolicy]
    compare: policy
    when: output.contains('"AWSLogDelivery') && !self.contains('"AWSLogDelivery')
    effect: refresh-drift
    cause: AWS added statements for log delivery to this bucket's policy. The next update removes them, and the logs may stop.
    cure: Copy the `AWSLogDelivery` statements from the `policy` output into the program.
cause: AWS stores the policy in a form that the provider does not take to be the same.
cure: Write the policy as the `policy` output has it.
proof: documented
sources:
  - https://github.com/hashicorp/awspolicyequivalence/blob/v1.7.0/aws_policy_equivalence.go
  - https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/policy-canonical.ts
examples:
  bad:
    - at: assumeRolePolicy
      type: aws:iam/role:Role
      inputs:
        assumeRolePolicy: {$json: {Statement: [&trust {Effect: Allow, Principal: {Service: ec2.amazonaws.com}, Action: "sts:AssumeRole"}]}}
      outputs:
        assumeRolePolicy: {$json: {Version: "2008-10-17", Statement: [*trust]}}
    - at: policy
      inputs:
        policy: {$json: {Version: "2012-10-17", Statement: [{Effect: Allow, Principal: {AWS: "arn:aws:iam::123456789012:role/example"}}]}}
      outputs:
        policy: {$json: {Version: "2012-10-17", Statement: [{Effect: Allow, Principal: {AWS: AROAEXAMPLEEXAMPLE123}}]}}
    - at: policy
      inputs: {policy: {$json: {Version: "2012-10-17", Statement: [{Effect: Allow, Principal: {"*": "*"}}]}}}
      outputs: {policy: {$json: {Version: "2012-10-17", Statement: [{Effect: Allow, Principal: "*"}]}}}
    - at: policy
      inputs: {policy: {$json: {Version: "2012-10-17", Statement: [{Effect: Deny, Principal: "*"}]}}}
      outputs:
        policy:
          $json:
            Version: "2012-10-17"
            Statement:
              - {Effect: Deny, Principal: "*"}
              - {Sid: AWSLogDeliveryWrite, Effect: Allow, Principal: {Service: delivery.logs.amazonaws.com}}
    - {at: policy, inputs: {policy: {$json: {Statement: []}}}, outputs: {policy: {$json: {Version: "2008-10-17", Statement: []}}}}
    - {at: assumeRolePolicy, type: aws:iam/role:Role, inputs: {assumeRolePolicy: {$json: {Statement: [{Principal: {AWS: "arn:aws:iam::123456789012:role/ci"}}]}}}, outputs: {assumeRolePolicy: {$json: {Statement: [{Principal: {AWS: AROAEXAMPLEEXAMPLE123}}]}}}}
    - at: accessPolicies
      type: aws:opensearch/domainPolicy:DomainPolicy
      inputs: {accessPolicies: {$json: {Version: "2012-10-17", Statement: [{Effect: Allow, Principal: {"*": "*"}}]}}}
      outputs: {accessPolicies: {$json: {Version: "2012-10-17", Statement: [{Effect: Allow, Principal: "*"}]}}}
    - at: policy
      type: aws:sns/topic:Topic
      inputs: {policy: {$json: {Statement: [{Effect: Allow, Principal: {Service: events.amazonaws.com}, Action: "sns:Publish", Resource: "*"}]}}}
    - {at: assumeRolePolicy, type: aws:iam/role:Role, inputs: {assumeRolePolicy: {$json: {Statement: [*trust]}}}}
  good:
    - {type: aws:iam/role:Role, inputs: {assumeRolePolicy: {$json: {Version: "2012-10-17", Statement: [*trust]}}}}
    - note: The stored policy differs only in its spacing.
      inputs: {policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"*": "*"}}]}'}
      outputs: {policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"*":"*"}}]}'}
    - inputs: {policy: {$json: {Version: "2012-10-17", Statement: [{Effect: Allow, Principal: "*", Action: ["s3:GetObject"]}]}}}
      outputs: {policy: {$json: {Version: "2012-10-17", Statement: [{Effect: Allow, Principal: "*", Action: "s3:GetObject"}]}}}
