title: An event source mapping that names its function as `name:alias` is updated on every run
effect: phantom-update
types: [aws:lambda/eventSourceMapping:EventSourceMapping]
each: functionName
when: self.matches('^[A-Za-z0-9_-]+:[A-Za-z0-9_-]+$')
cause: The provider stores the full ARN, and takes only that or the bare function name as equal to it.
cure: Pass the ARN of the alias or version.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/lambda/func.suppressEquivalentFunctionNameOrARN.goindex
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/lambda/func.getFunctionNameFromARN.goindex
examples:
  bad:
    - {at: functionName, inputs: {functionName: "worker:live"}}
  good:
    - {inputs: {functionName: "arn:aws:lambda:us-east-1:123456789012:function:worker:live"}}
