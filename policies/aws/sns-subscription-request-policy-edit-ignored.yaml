title: An edit to the `requestPolicy` of a subscription plans nothing
effect: missed-diff
severity: medium
types: [aws:sns/topicSubscription:TopicSubscription]
compare: deliveryPolicy
when: >-
  json(self).requestPolicy.headerContentType.split(';')[0]
  != json(output).?requestPolicy.?headerContentType.orValue('text/plain').split(';')[0]
symptom: the subscription does not have the content type that the program gives.
cause: The provider compares only the retry and throttle sections of a delivery policy.
cure: Change a retry or throttle value in the same update, so that the whole policy is sent, and then change it back.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/sns/type.TopicSubscriptionDeliveryPolicy.goindex
examples:
  bad:
    - at: deliveryPolicy
      inputs: &json {protocol: https, deliveryPolicy: {$json: {throttlePolicy: {maxReceivesPerSecond: 1}, requestPolicy: {headerContentType: application/json}}}}
      outputs: {deliveryPolicy: {$json: {throttlePolicy: {maxReceivesPerSecond: 1}}}}
  good:
    - {inputs: *json, outputs: {}}
