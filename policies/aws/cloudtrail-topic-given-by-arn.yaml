title: A trail that names a topic of its own account and region by ARN is updated on every run
effect: phantom-update
types: [aws:cloudtrail/trail:Trail]
compare: snsTopicName
when: >-
  self.startsWith('arn:') && self.endsWith(':' + output)
  && [3, 4].all(i, self.split(':')[i] == outputs.arn.split(':')[i])
cause: The provider stores the bare name of a topic that is in the trail's account and region.
cure: Pass the topic's `name` output.
fix: {set: output, safe: true}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cloudtrail/func.resourceTrailRead.goindex
examples:
  bad:
    - {at: snsTopicName, inputs: {snsTopicName: "arn:aws:sns:us-east-1:123456789012:audit"}, outputs: {snsTopicName: audit, arn: "arn:aws:cloudtrail:us-east-1:123456789012:trail/audit"}}
  good:
    - {inputs: {snsTopicName: "arn:aws:sns:us-east-1:210987654321:audit"}, outputs: {}}
