title: A subscription made outside its queue's account is created again after every refresh
effect: refresh-drift
types: [aws:sns/topicSubscription:TopicSubscription]
compare: .
when: >-
  self.protocol == 'sqs' && outputs.pendingConfirmation
  && self.endpoint.split(':')[4] != self.topic.split(':')[4]
property: endpoint
cause: A queue in another account must confirm the subscription. Until it does, the provider cannot keep track of it.
cure: Create the subscription with a provider for the queue's account, in the topic's region. Refresh first to drop the pending one from the state, since deleting it in a replacement can cancel the new one.
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/sns_topic_subscription.html.markdown
examples:
  bad:
    - at: endpoint
      inputs: {protocol: sqs, topic: "arn:aws:sns:us-east-1:123456789012:events", endpoint: "arn:aws:sqs:us-east-1:210987654321:jobs"}
      outputs: {pendingConfirmation: true}
  good:
    - inputs: {protocol: sqs, topic: "arn:aws:sns:us-east-1:123456789012:events", endpoint: "arn:aws:sqs:us-east-1:210987654321:jobs"}
      outputs: {pendingConfirmation: false}
    - note: An email address that is yet to confirm.
      inputs: {protocol: email, topic: "arn:aws:sns:us-east-1:123456789012:events", endpoint: ops@example.com}
      outputs: {pendingConfirmation: true}
