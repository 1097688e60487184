title: A disruption budget beside `recurringMaintenanceWindow` is never applied, and is updated on every run
effect: phantom-update
types: [gcp:container/cluster:Cluster]
versions: '>=9.31'
each: maintenancePolicy
when: has(self.recurringMaintenanceWindow) && has(self.disruptionBudget)
property: disruptionBudget
cause: With this kind of window the provider neither sends the budget nor reads it back.
cure: Write the window as `recurringWindow`, with which the budget is sent, or remove the budget.
fix: false
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/container/resource_container_cluster.go#L6436]
examples:
  bad:
    - at: maintenancePolicy.disruptionBudget
      inputs: {maintenancePolicy: {recurringMaintenanceWindow: {windowDuration: 4h, recurrence: FREQ=DAILY}, disruptionBudget: {minorVersionDisruptionInterval: 2592000s}}}
  good:
    - inputs: {maintenancePolicy: {dailyMaintenanceWindow: {startTime: '03:00'}, disruptionBudget: {minorVersionDisruptionInterval: 2592000s}}}
