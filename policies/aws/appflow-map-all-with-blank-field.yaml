title: A `Map_all` task with a blank source field is updated on every run
effect: phantom-update
types: [aws:appflow/flow:Flow]
# These releases store a set as it is read back, not as it was planned.
versions: ">=5.5, <=6.24.0"
each: tasks[*]
when: self.taskType == 'Map_all' && self.sourceFields == ['']
property: sourceFields
cause: AppFlow stores no source fields for this task, so the blank one is added again.
cure: Upgrade the provider to 6.27.0 or later, and then remove `sourceFields` from the task.
fix: false
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/commit/669b3f97994aa1c14aa6a54ececfdaf481008df6
  - https://github.com/pulumi/pulumi-terraform-bridge/blob/e91ed7ee525a89502467902ae4f8e52d1e2fa694/pkg/tfshim/sdk-v2/provider.go
examples:
  bad:
    - {at: "tasks[0].sourceFields", inputs: {tasks: [{taskType: Map_all, sourceFields: [""]}]}}
  good:
    - inputs: {tasks: [{taskType: Map, sourceFields: [id], destinationField: id}]}
