title: A subscription whose URL holds a password is replaced on every run
effect: phantom-replace
types: [aws:sns/topicSubscription:TopicSubscription]
# SNS masks the password in its list of subscriptions, but not always in the attributes that the provider reads.
compare: endpoint
when: output.contains(':****@') && self != output
cause: SNS returned the password as asterisks, and the provider compares that with the real one.
cure: >-
  Add `endpoint` to `ignoreChanges`. Take it out for an update that changes the URL or its password, or messages keep
  going to the old one.
fix: {ignore: true}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/pull/861
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/sns/func.resourceTopicSubscriptionRead.goindex
examples:
  bad:
    - {at: endpoint, inputs: {protocol: http, endpoint: "http://hook:example@example.com/"}, outputs: {endpoint: "http://hook:****@example.com/"}}
  good:
    - {inputs: {protocol: https, endpoint: "https://hook:example@example.com/"}, outputs: {}}
    - {inputs: {protocol: https, endpoint: "https://example.com/"}, outputs: {}}
