title: An edit to a task volume's `configureAtLaunch` is never planned
effect: missed-diff
types: [aws:ecs/taskDefinition:TaskDefinition]
# Fixed upstream in January 2025. The bound errs on the early side.
versions: ">=6.32, <6.66"
compare: volumes[*]
when: outputs.volumes.exists(v, v.name == self.name && v.configureAtLaunch != self.configureAtLaunch)
property: configureAtLaunch
cause: This provider version tells volumes apart by their other fields.
cure: Upgrade the provider. The edit then replaces the task definition with a new revision.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/38153
  - https://github.com/hashicorp/terraform-provider-aws/pull/40853
examples:
  bad:
    - {at: "volumes[0].configureAtLaunch", inputs: &volume {volumes: [{name: data, configureAtLaunch: true}]}, outputs: {volumes: [{name: data, configureAtLaunch: false}]}}
  good:
    - {inputs: *volume, outputs: {}}
