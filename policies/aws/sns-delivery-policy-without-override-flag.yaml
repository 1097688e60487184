title: A topic whose delivery policy lacks `disableSubscriptionOverrides` is updated on every run
effect: phantom-update
types: [aws:sns/topic:Topic]
each: deliveryPolicy
when: size(json(self).http) > 0 && !has(json(self).http.disableSubscriptionOverrides)
cause: SNS adds this key to the `http` section, and the provider compares the two documents key by key.
cure: 'Add `"disableSubscriptionOverrides": false` to the `http` section.'
proof: documented
sources:
  - https://github.com/localstack/localstack/blob/8b9a79f05846835cf4dff63ab7eefdde9df83783/tests/aws/services/sns/test_sns.snapshot.json
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/sns/func.resourceTopicRead.goindex
examples:
  bad:
    - {at: deliveryPolicy, inputs: {deliveryPolicy: {$json: {http: {defaultThrottlePolicy: {maxReceivesPerSecond: 1}}}}}}
  good:
    - {inputs: {deliveryPolicy: {$json: {http: {defaultThrottlePolicy: {maxReceivesPerSecond: 1}, disableSubscriptionOverrides: false}}}}}
