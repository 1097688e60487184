title: A host pool's agent update schedule is added again on every run while updates are not scheduled
effect: phantom-update
types: [azure:desktopvirtualization/hostPool:HostPool]
versions: ">=5.19"
each: scheduledAgentUpdates
when: "!empty(self.schedules) && !self.?enabled.orValue(false)"
property: schedules
cause: The provider sends the schedules only when `enabled` is true, and it is false by default.
cure: Set `enabled` to true if updates should follow the schedules, and otherwise leave out `schedules`.
fix: {remove: true, safe: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/desktopvirtualization/virtual_desktop_host_pool_resource.go#L457-L487"]
examples:
  bad: [{at: scheduledAgentUpdates.schedules, inputs: {scheduledAgentUpdates: {enabled: false, schedules: [{dayOfWeek: Saturday, hourOfDay: 2}]}}}]
  good: [{inputs: {scheduledAgentUpdates: {enabled: true, schedules: [{dayOfWeek: Saturday, hourOfDay: 2}]}}}]
