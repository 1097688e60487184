title: A backup rule has no schedule
effect: refresh-drift
types: [aws:backup/plan:Plan]
each: rules[*]
# An absent `optInToArchiveForSupportedResources` is unknown in the plan, so the set is stored as it is read back.
table:
  - effect: phantom-update
    when: >-
      !has(self.schedule) && inputs.rules.exists(r, ([r] + items(r.?copyActions))
        .exists(x, has(x.lifecycle) && !has(x.lifecycle.optInToArchiveForSupportedResources)))
  - when: >-
      !has(self.schedule) && !inputs.rules.exists(r, ([r] + items(r.?copyActions))
        .exists(x, has(x.lifecycle) && !has(x.lifecycle.optInToArchiveForSupportedResources)))
property: schedule
cause: AWS Backup gives the rule its default schedule, and the provider then takes it for a different rule.
cure: Set `schedule`. The default is `cron(0 5 ? * * *)`.
fix: {set: "'cron(0 5 ? * * *)'", safe: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/22627, https://github.com/hashicorp/terraform-provider-aws/issues/23976]
examples:
  bad:
    - at: rules[0].schedule
      inputs: {rules: [{ruleName: continuous, targetVaultName: Default, enableContinuousBackup: true, lifecycle: {deleteAfter: 35}}]}
    - {at: "rules[0].schedule", inputs: {rules: [{ruleName: daily, targetVaultName: Default, enableContinuousBackup: false}]}}
  good:
    - inputs:
        rules: [{ruleName: continuous, targetVaultName: Default, enableContinuousBackup: true, schedule: "cron(0 5 ? * * *)", lifecycle: {deleteAfter: 35}}]
    - note: A snapshot rule with a schedule.
      inputs: {rules: [{ruleName: daily, targetVaultName: Default, enableContinuousBackup: false, schedule: "cron(0 3 * * ? *)"}]}
