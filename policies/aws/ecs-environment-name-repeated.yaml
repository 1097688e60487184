title: A task definition that lists an environment variable twice is replaced on every run
effect: phantom-replace
types: [aws:ecs/taskDefinition:TaskDefinition]
compare: containerDefinitions[*]
when: >-
  self.environment.exists(one, size(self.environment.filter(other, other == one)) > 1
    && json(outputs.containerDefinitions).exists(stored, stored.name == self.name && size(stored.environment.filter(other, other == one)) == 1))
property: environment
cause: ECS keeps one copy of a repeated environment entry, and the provider still looks for both.
cure: Remove the repeated entry before you serialise the containers.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/5205
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ecs/method.containerDefinitions.reduce.goindex
examples:
  bad:
    - at: containerDefinitions[0].environment
      inputs: {family: api, containerDefinitions: {$json: [{name: app, image: nginx, environment: [{name: MODE, value: fast}, {name: PORT, value: "80"}, {name: MODE, value: fast}]}]}}
      outputs: {containerDefinitions: {$json: [{name: app, image: nginx, environment: [{name: MODE, value: fast}, {name: PORT, value: "80"}]}]}}
  good:
    - inputs: {family: api, containerDefinitions: {$json: [{name: app, image: nginx, environment: [{name: MODE, value: fast}, {name: SPEED, value: fast}]}]}}
      outputs: {}
    - note: Each container has its own variables.
      inputs: {family: api, containerDefinitions: {$json: [{name: app, image: nginx, environment: [{name: MODE, value: fast}]}, {name: proxy, image: envoy, environment: [{name: MODE, value: fast}]}]}}
      outputs: {}
