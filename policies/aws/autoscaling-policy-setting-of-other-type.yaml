title: A scaling policy has a setting that belongs to another policy type
effect: phantom-update
types: [aws:autoscaling/policy:Policy]
table:
  - {each: adjustmentType, when: "self != '' && inputs.policyType in ['TargetTrackingScaling', 'PredictiveScaling']"}
  - {each: minAdjustmentMagnitude, when: "self > 0 && inputs.policyType in ['TargetTrackingScaling', 'PredictiveScaling']"}
  - {each: metricAggregationType, when: "self != '' && inputs.?policyType.orValue('SimpleScaling') != 'StepScaling'"}
cause: The provider does not send this setting for such a policy, so it is never read back.
cure: Remove `{property}`.
fix: {remove: true, safe: true}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/autoscaling/func.expandPutScalingPolicyInput.goindex
examples:
  bad:
    - {at: adjustmentType, inputs: {policyType: TargetTrackingScaling, adjustmentType: ChangeInCapacity}}
    - {at: minAdjustmentMagnitude, inputs: {policyType: TargetTrackingScaling, minAdjustmentMagnitude: 1}}
    - {at: metricAggregationType, inputs: {policyType: SimpleScaling, adjustmentType: ChangeInCapacity, metricAggregationType: Average}}
  good:
    - {inputs: {policyType: StepScaling, adjustmentType: ChangeInCapacity, metricAggregationType: Average}}
