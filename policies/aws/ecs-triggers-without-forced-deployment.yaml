title: A service's `triggers` do nothing without `forceNewDeployment`
effect: missed-diff
severity: medium
types: [aws:ecs/service:Service]
versions: ">=5"
when: size(self.triggers) > 0 && !self.?forceNewDeployment.orValue(false)
property: triggers
symptom: a change to a trigger will not deploy the service again.
cause: The provider acts on triggers only when `forceNewDeployment` is on.
cure: Set `forceNewDeployment` to true. Every update of the service then restarts its tasks, starting with this one.
fix: {set: {forceNewDeployment: "true"}}
proof: reported
sources: [https://github.com/pulumi/pulumi-aws/issues/4069]
examples:
  bad:
    - at: triggers
      inputs: {taskDefinition: "web:1", triggers: {build: "42"}}
    - at: triggers
      inputs: {taskDefinition: "web:1", triggers: {build: "42"}, forceNewDeployment: false}
  good:
    - inputs: {taskDefinition: "web:1", triggers: {build: "42"}, forceNewDeployment: true}
    - inputs: {taskDefinition: "web:1", triggers: {}}
    - inputs: {taskDefinition: "web:1"}
