title: A PromQL alarm cannot have its actions turned off
effect: phantom-update
types: [aws:cloudwatch/metricAlarm:MetricAlarm]
versions: ">=7.27"
each: actionsEnabled
when: self == false && has(inputs.evaluationCriteria)
cause: The provider does not send `actionsEnabled` for an alarm with `evaluationCriteria`, so its actions stay on.
cure: Remove `actionsEnabled`. To keep the alarm quiet, leave its lists of actions empty.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cloudwatch/func.expandPutMetricAlarmInput.goindex
examples:
  bad:
    - {at: actionsEnabled, inputs: {actionsEnabled: false, evaluationInterval: 60, evaluationCriteria: {promqlCriteria: {query: up == 0}}}}
  good:
    - {inputs: {actionsEnabled: false, metricName: Errors, namespace: App}}
