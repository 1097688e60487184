title: A log group of the `DELIVERY` class is updated on every run
effect: phantom-update
types: [aws:cloudwatch/logGroup:LogGroup]
versions: ">=6.81, <7"
when: self.logGroupClass == 'DELIVERY' && self.?retentionInDays.orValue(0) == 0
property: retentionInDays
cause: CloudWatch Logs gives this class a fixed retention of two days, and this provider version plans to clear it.
cure: Add `retentionInDays` to `ignoreChanges`, or upgrade the provider to 7.0.0 or later.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/pull/42658
  - https://github.com/hashicorp/terraform-provider-aws/issues/42657
examples:
  bad:
    - {at: retentionInDays, inputs: {logGroupClass: DELIVERY, retentionInDays: 0}}
  good:
    - inputs: {logGroupClass: STANDARD, retentionInDays: 0}
