title: A VPC Lattice rule gives weight 100 to a target group whose `weight` is 0
effect: phantom-update
severity: high
types: [aws:vpclattice/listenerRule:ListenerRule]
versions: ">=5"
each: action.forward.targetGroups[*].weight
when: self == 0
symptom: the group will get traffic with a weight of 100, and the rule will be updated on every run.
cause: The provider does not send a weight of 0, and VPC Lattice fills in 100.
cure: Take a target group that should get no traffic out of `targetGroups`. The list needs one group, so if none should get traffic, use `fixedResponse` in place of `forward`.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/vpclattice/func.expandWeightedTargetGroup.goindex
  - https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__VpcLattice__Listener.HuntListener.json
examples:
  bad:
    - at: action.forward.targetGroups[1].weight
      inputs: {action: {forward: {targetGroups: [{targetGroupIdentifier: tg-01, weight: 100}, {targetGroupIdentifier: tg-02, weight: 0}]}}}
  good:
    - inputs: {action: {forward: {targetGroups: [{targetGroupIdentifier: tg-01, weight: 99}, {targetGroupIdentifier: tg-02, weight: 1}]}}}
