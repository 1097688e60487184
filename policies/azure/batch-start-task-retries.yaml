title: A Batch pool whose start task has no positive `taskRetryMaximum` is updated on every run
effect: phantom-update
types: [azure:batch/pool:Pool]
versions: ">=5, <6.25"
each: startTask
when: "!has(self.taskRetryMaximum) || self.taskRetryMaximum < 1"
property: taskRetryMaximum
cause: This version sends 1 when the value is absent, 0 or -1, and then reads that back.
cure: Set `{property}` to 1, which is what the pool gets now. Or upgrade to 6.25, which applies the program's value and takes an absent one as no retries.
fix: {set: "1"}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/30078, https://github.com/hashicorp/terraform-provider-azurerm/pull/30182]
examples:
  bad:
    - {at: startTask.taskRetryMaximum, inputs: {startTask: {commandLine: setup}}}
    - {at: startTask.taskRetryMaximum, inputs: {startTask: {commandLine: setup, taskRetryMaximum: -1}}}
  good:
    - inputs: {startTask: {commandLine: setup, taskRetryMaximum: 1}}
    - {version: 6.25.0, inputs: {startTask: {commandLine: setup}}}
