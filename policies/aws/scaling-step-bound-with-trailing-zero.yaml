title: The bound of a scaling step ends in a zero after the point, which is lost when it is read back
effect: refresh-drift
when: key != 'scalingAdjustment' && self.matches('^-?[0-9]+\\.[0-9]*0$')
canonical: self.sub('0+$', '').sub('\\.$', '')
table:
  - {types: [aws:autoscaling/policy:Policy], versions: ">=6.51", each: "stepAdjustments[*].*"}
  - types: [aws:appautoscaling/policy:Policy]
    versions: ">=6.51"
    each: stepScalingPolicyConfiguration.stepAdjustments[*].*
    sources: &application [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appautoscaling/func.flattenStepAdjustments.goindex]
  # These versions save a set as it is read back. Later ones save it as planned, until a refresh.
  - {types: [aws:autoscaling/policy:Policy], versions: "<6.51", effect: phantom-update, each: "stepAdjustments[*].*"}
  - {types: [aws:appautoscaling/policy:Policy], versions: "<6.51", effect: phantom-update, each: "stepScalingPolicyConfiguration.stepAdjustments[*].*", sources: *application}
cause: AWS keeps the bound as a number. The provider writes it back in its shortest form and compares the two as text.
cure: Write the bound without trailing zeros, such as `10` for `10.0`.
fix: {safe: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/autoscaling/func.flattenStepAdjustments.goindex]
examples:
  bad:
    - {at: "stepAdjustments[0].metricIntervalLowerBound", type: aws:autoscaling/policy:Policy, inputs: {stepAdjustments: [{scalingAdjustment: 1, metricIntervalLowerBound: "0.0"}]}}
    - {at: "stepAdjustments[0].metricIntervalUpperBound", type: aws:autoscaling/policy:Policy, version: 6.32.0, inputs: {stepAdjustments: [{scalingAdjustment: 1, metricIntervalUpperBound: "10.0"}]}}
    - at: stepScalingPolicyConfiguration.stepAdjustments[0].metricIntervalLowerBound
      type: aws:appautoscaling/policy:Policy
      inputs: {stepScalingPolicyConfiguration: {stepAdjustments: [{scalingAdjustment: 1, metricIntervalLowerBound: "2.50"}]}}
    - at: stepScalingPolicyConfiguration.stepAdjustments[0].metricIntervalUpperBound
      type: aws:appautoscaling/policy:Policy
      version: 6.32.0
      inputs: {stepScalingPolicyConfiguration: {stepAdjustments: [{scalingAdjustment: -1, metricIntervalUpperBound: "-20.0"}]}}
  good:
    - {type: aws:autoscaling/policy:Policy, inputs: {stepAdjustments: [{scalingAdjustment: 1, metricIntervalLowerBound: "0.5", metricIntervalUpperBound: "10"}]}}
