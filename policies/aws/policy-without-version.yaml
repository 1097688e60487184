title: A new policy that has no `Version` will be put again on every run
effect: phantom-update
# For a deployed resource, policy-rewritten-by-aws compares the stored policy.
when: "!resource.?exists.orValue(false) && has(json(self).Statement) && !has(json(self).Version)"
table:
  - {types: [aws:sns/topic:Topic, aws:sns/topicPolicy:TopicPolicy, aws:s3/bucketPolicy:BucketPolicy], each: policy}
  - {types: [aws:iam/role:Role], each: assumeRolePolicy}
cause: AWS adds a `Version` to a policy that has none, and the provider counts that as a change.
cure: 'Add `"Version": "2012-10-17"`. That version also takes any `${...}` in the policy as a variable.'
proof: reported
sources:
  - https://github.com/crossplane-contrib/provider-upjet-aws/pull/1347
  - https://github.com/hashicorp/terraform/issues/4948
  - https://github.com/ansible-collections/amazon.aws/pull/98
  - https://github.com/hashicorp/awspolicyequivalence/blob/d596985365f2aa2562c9d5b9e1a034e6ce1e61d7/aws_policy_equivalence.go
examples:
  bad:
    - at: policy
      type: aws:sns/topic:Topic
      inputs: {policy: {$json: {Statement: [{Effect: Allow, Principal: {Service: events.amazonaws.com}, Action: "sns:Publish", Resource: "*"}]}}}
    - at: assumeRolePolicy
      type: aws:iam/role:Role
      inputs: {assumeRolePolicy: {$json: {Statement: [&trust {Effect: Allow, Principal: {Service: ec2.amazonaws.com}, Action: "sts:AssumeRole"}]}}}
  good:
    - {type: aws:iam/role:Role, inputs: {assumeRolePolicy: {$json: {Version: "2012-10-17", Statement: [*trust]}}}}
