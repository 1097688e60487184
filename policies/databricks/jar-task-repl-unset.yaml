family: filled-in
types: [databricks:index/job:Job]
versions: ">=1.59, <1.60"
path: tasks[*].sparkJarTask.runAsRepl
value: true
always: true
cure: Upgrade the provider to 1.60.0 or later.
fix: {upgrade: 1.60.0}
proof: reported
sources: [https://github.com/databricks/terraform-provider-databricks/issues/4450, https://github.com/databricks/terraform-provider-databricks/commit/991ec12a19d6d2424860d9f97bde737e1869de6d]
