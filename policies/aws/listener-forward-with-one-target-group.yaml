title: A `forward` block with one target group is read back as `targetGroupArn`
effect: phantom-update
types: [aws:lb/listener:Listener, aws:alb/listener:Listener]
# Upstream 5.36 ended this. The bound is the last release known to be older.
versions: "<6.21"
when: self.type == 'forward' && size(self.forward.targetGroups) == 1 && !has(self.targetGroupArn)
property: forward
cause: The provider stores a single target group as `targetGroupArn` and drops the block, stickiness included.
cure: Upgrade the provider to 6.23.0 or later, or write `targetGroupArn` in place of the block.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/20200
  - https://github.com/hashicorp/terraform-provider-aws/issues/22526
  - https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/elbv2/listener.go
table:
  - each: defaultActions[*]
  - types: [aws:lb/listenerRule:ListenerRule, aws:alb/listenerRule:ListenerRule]
    # Earlier versions refuse a rule with one target group.
    versions: ">=6.8, <6.21"
    each: actions[*]
examples:
  bad:
    - at: defaultActions[0].forward
      inputs: {port: 80, defaultActions: [{type: forward, forward: {targetGroups: [{arn: "${unknown}"}]}}]}
    - {at: "actions[0].forward", type: aws:lb/listenerRule:ListenerRule, inputs: {actions: [{type: forward, forward: {targetGroups: [{arn: blue}]}}]}}
  good:
    - inputs: {port: 80, defaultActions: [{type: forward, targetGroupArn: "${unknown}"}]}
    - version: 7.0.0
      inputs: {port: 80, defaultActions: [{type: forward, forward: {targetGroups: [{arn: "${unknown}"}]}}]}
    - note: Two target groups keep their block.
      inputs: {port: 80, defaultActions: [{type: forward, forward: {targetGroups: [{arn: blue, weight: 90}, {arn: green, weight: 10}]}}]}
