title: Stickiness that is switched off comes back with a duration of 0
effect: phantom-update
types: [aws:lb/listener:Listener, aws:alb/listener:Listener]
when: "!self.stickiness.?enabled.orValue(false) && self.stickiness.duration > 0 && output.stickiness.duration == 0"
property: stickiness.duration
cause: AWS keeps no duration while stickiness is off, and the provider refuses 0 as an input.
cure: Leave the `stickiness` block out while stickiness is off.
fix: {remove: [stickiness]}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/15144]
table:
  - compare: defaultActions[*].forward
  - types: [aws:lb/listenerRule:ListenerRule, aws:alb/listenerRule:ListenerRule]
    compare: actions[*].forward
examples:
  bad:
    - at: defaultActions[0].forward.stickiness.duration
      inputs: {defaultActions: [{type: forward, forward: {targetGroups: [{arn: blue}, {arn: green}], stickiness: {enabled: false, duration: 1}}}]}
      outputs: {defaultActions: [{type: forward, forward: {targetGroups: [{arn: blue}, {arn: green}], stickiness: {enabled: false, duration: 0}}}]}
    - {at: "actions[0].forward.stickiness.duration", type: aws:lb/listenerRule:ListenerRule, inputs: {actions: [{forward: {stickiness: {duration: 60}}}]}, outputs: {actions: [{forward: {stickiness: {duration: 0}}}]}}
  good:
    - inputs: {defaultActions: [{type: forward, forward: {targetGroups: [{arn: blue}, {arn: green}], stickiness: {enabled: true, duration: 600}}}]}
      outputs: {}
    - note: Stickiness is off, and the duration was stored.
      inputs: {defaultActions: [{type: forward, forward: {targetGroups: [{arn: blue}, {arn: green}], stickiness: {enabled: false, duration: 600}}}]}
      outputs: {protocol: HTTP}
