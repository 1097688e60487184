title: A one-time SQL job schedule is enabled again after it has run
effect: refresh-drift
types: [azure:mssql/jobSchedule:JobSchedule]
versions: ">=6.16"
when: self.type == 'Once' && self.enabled
property: enabled
cause: Azure turns the schedule off once the job has run.
cure: Add `enabled` to `ignoreChanges`, and take it out again to schedule another run.
fix: {ignore: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/mssql_job_schedule.html.markdown]
examples:
  bad:
    - at: enabled
      inputs: {type: Once, enabled: true}
  good:
    - inputs: {type: Once, enabled: true}
      ignoreChanges: [enabled]
    - inputs: {type: Recurring, interval: PT1H, enabled: true}
