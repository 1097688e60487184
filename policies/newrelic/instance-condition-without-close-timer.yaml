title: An alert condition on instances or on the JVM has no close timer
effect: phantom-update
types: [newrelic:index/alertCondition:AlertCondition]
versions: ">=5"
when: >-
  !has(self.violationCloseTimer)
  && (self.type == 'apm_jvm_metric' || self.type == 'apm_app_metric' && self.conditionScope == 'instance')
property: violationCloseTimer
cause: New Relic gives such a condition a timer, and every run plans to remove it.
cure: Set `violationCloseTimer` to the hours after which incidents should close. A deployed condition has them in its outputs.
fix: false
proof: documented
sources: [https://github.com/newrelic/terraform-provider-newrelic/blob/v3.90.0/website/docs/r/alert_condition.html.markdown]
examples:
  bad:
    - {at: violationCloseTimer, inputs: {type: apm_app_metric, conditionScope: instance}}
  good:
    - inputs: {type: apm_app_metric, conditionScope: application}
    - inputs: {type: apm_jvm_metric, violationCloseTimer: 24}
