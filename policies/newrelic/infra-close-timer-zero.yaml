family: respelled
types: [newrelic:index/infraAlertCondition:InfraAlertCondition]
versions: ">=5"
path: violationCloseTimer
value: 0
stored: 24
cause: New Relic takes 0 for its default, and closes incidents after 24 hours.
cure: Set `violationCloseTimer` to 24, which is what the condition has.
proof: documented
sources: [https://github.com/newrelic/terraform-provider-newrelic/blob/v3.90.0/website/docs/r/infra_alert_condition.html.markdown]
