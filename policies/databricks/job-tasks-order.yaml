title: A job's tasks are not in the order of their keys
effect: phantom-update
types: [databricks:index/job:Job]
cause: The provider sorts the list when it reads the job, and compares it by position.
proof: reported
sources:
  - https://github.com/pulumi/pulumi-databricks/issues/49
  - https://github.com/databricks/terraform-provider-databricks/issues/4011
  - https://github.com/databricks/terraform-provider-databricks/blob/v1.120.0/jobs/jobs_api_go_sdk.go
fix: false
table:
  - each: tasks
    when: self.map(t, t.taskKey) != self.map(t, t.taskKey).sort()
    cure: Sort `tasks` by `taskKey`, with capitals first. The order in which they run comes from `dependsOns` alone.
    examples:
      bad: [{at: tasks, inputs: {tasks: [{taskKey: load}, {taskKey: clean}]}}]
      good: [{inputs: {tasks: [{taskKey: clean}, {taskKey: load}]}}]
  - id: databricks-job-dependencies-order
    title: A task's dependencies are not in the order of their keys
    versions: ">=1.30"
    each: tasks[*].dependsOns
    when: self.map(t, t.taskKey) != self.map(t, t.taskKey).sort()
    cure: Sort `dependsOns` by `taskKey`, with capitals first.
    sources: [https://github.com/databricks/terraform-provider-databricks/issues/2942, https://github.com/databricks/terraform-provider-databricks/blob/v1.120.0/jobs/jobs_api_go_sdk.go]
    examples:
      bad: [{at: "tasks[0].dependsOns", inputs: {tasks: [{taskKey: build, dependsOns: [{taskKey: load}, {taskKey: clean}]}]}}]
      good: [{inputs: {tasks: [{taskKey: build, dependsOns: [{taskKey: clean}, {taskKey: load}]}]}}]
