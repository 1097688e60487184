title: A redrive policy with spaces or unsorted keys is updated on every run
effect: phantom-update
canonical: toJson(json(self))
table:
  - types: [aws:sqs/redriveAllowPolicy:RedriveAllowPolicy]
    versions: ">=5, <6.59"
    each: redriveAllowPolicy
  - types: [aws:sqs/redrivePolicy:RedrivePolicy]
    versions: ">=5, <7"
    each: redrivePolicy
    sources:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.0.0/index/internal/service/sqs/func.resourceQueueRedrivePolicy.goindex
      - https://github.com/hashicorp/terraform-provider-aws/issues/40119
cause: The provider stores this JSON as it was written, and compares it with a compact, sorted copy of the input.
cure: Write the JSON without spaces and with its keys in alphabetical order, or upgrade the provider to version 7.
fix: {safe: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/40119]
examples:
  bad:
    - {at: redriveAllowPolicy, type: aws:sqs/redriveAllowPolicy:RedriveAllowPolicy, version: 6.50.0, inputs: {redriveAllowPolicy: '{"redrivePermission": "denyAll"}'}}
    - at: redrivePolicy
      type: aws:sqs/redrivePolicy:RedrivePolicy
      version: 6.50.0
      inputs: {redrivePolicy: '{"maxReceiveCount":4,"deadLetterTargetArn":"arn:aws:sqs:us-east-1:123456789012:dead"}'}
  good:
    - {type: aws:sqs/redriveAllowPolicy:RedriveAllowPolicy, version: 6.50.0, inputs: {redriveAllowPolicy: '{"redrivePermission":"denyAll"}'}}
    - {type: aws:sqs/redriveAllowPolicy:RedriveAllowPolicy, version: 7.0.0, inputs: {redriveAllowPolicy: '{"redrivePermission": "denyAll"}'}}
