title: A WorkSpace that is always on and has a stop timeout is updated on every run
effect: phantom-update
types: [aws:workspaces/workspace:Workspace]
versions: ">=4"
each: workspaceProperties
when: self.?runningMode.orValue('ALWAYS_ON') == 'ALWAYS_ON' && self.runningModeAutoStopTimeoutInMinutes > 0
property: runningModeAutoStopTimeoutInMinutes
cause: The provider sends the timeout only in the mode `AUTO_STOP`, and otherwise reads it back as 0.
cure: Leave `runningModeAutoStopTimeoutInMinutes` out while the WorkSpace is always on.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/workspaces/func.expandWorkspaceProperties.goindex, https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/workspaces/workspace_test.go]
examples:
  bad:
    - {at: workspaceProperties.runningModeAutoStopTimeoutInMinutes, inputs: {workspaceProperties: {runningMode: ALWAYS_ON, runningModeAutoStopTimeoutInMinutes: 60}}}
  good:
    - inputs: {workspaceProperties: {runningMode: AUTO_STOP, runningModeAutoStopTimeoutInMinutes: 60}}
