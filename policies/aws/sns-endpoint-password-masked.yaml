title: A subscription whose URL holds a password is replaced on every run
effect: phantom-replace
types: [aws:sns/topicSubscription:TopicSubscription]
table:
  - {each: endpoint, when: "self.matches('^https://[^/@:]+:[^/@]+@') && !self.contains(':****@')"}
  - {compare: endpoint, when: "output.contains(':****@') && self != output"}
cause: SNS returns the password as asterisks, and the provider compares that with the real one.
cure: Add `endpoint` to `ignoreChanges`, and replace the subscription when the URL really changes.
fix: {ignore: true}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/pull/861
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/sns/func.resourceTopicSubscriptionRead.goindex
examples:
  bad:
    - {at: endpoint, inputs: {protocol: https, endpoint: "https://hook:example@example.com/"}}
    - {at: endpoint, inputs: {protocol: http, endpoint: "http://hook:example@example.com/"}, outputs: {endpoint: "http://hook:****@example.com/"}}
  good:
    - {inputs: {protocol: https, endpoint: "https://example.com:8443/hooks/@team"}}
    - {inputs: {protocol: https, endpoint: "https://example.com/"}, outputs: {}}
