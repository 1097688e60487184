title: A task report with no `reportOverrides` is updated on every run
effect: phantom-update
types: [aws:datasync/task:Task]
versions: ">=6.24"
each: taskReportConfig
when: "!has(self.reportOverrides)"
property: reportOverrides
cause: The provider always reads back a block of overrides, even an empty one, and then plans to remove it.
cure: "Add `reportOverrides: {}`."
fix: {set: "{}", safe: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/36016
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/datasync/func.flattenTaskReportConfigReportOverrides.goindex
examples:
  bad:
    - {at: taskReportConfig.reportOverrides, inputs: {taskReportConfig: {outputType: STANDARD, reportLevel: ERRORS_ONLY}}}
  good:
    - inputs: {taskReportConfig: {outputType: STANDARD, reportLevel: ERRORS_ONLY, reportOverrides: {}}}
