title: A project whose batch builds have no `timeoutInMins` is updated on every run
effect: phantom-update
types: [aws:codebuild/project:Project]
each: buildBatchConfig
when: "!has(self.timeoutInMins)"
property: timeoutInMins
cause: CodeBuild fills in its longest timeout, and the provider plans to remove it.
cure: Set `timeoutInMins`. CodeBuild's own value is 2160 minutes, but older provider versions accept at most 480.
proof: reported
sources:
  - https://github.com/aws/aws-sdk/issues/624
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/codebuild/func.flattenBuildBatchConfig.goindex
examples:
  bad:
    - {at: buildBatchConfig.timeoutInMins, inputs: {buildBatchConfig: {serviceRole: "arn:aws:iam::123456789012:role/build"}}}
  good:
    - {inputs: {buildBatchConfig: {serviceRole: "arn:aws:iam::123456789012:role/build", timeoutInMins: 60}}}
