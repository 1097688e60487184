title: A task definition that lists an environment variable twice is replaced on every run
effect: phantom-replace
types: [aws:ecs/taskDefinition:TaskDefinition]
each: containerDefinitions[*].environment
when: >-
  type(self) == list && self.exists(one, has(one.name) && one.?value.orValue(null) != null
  && size(self.filter(other, other == one)) > 1)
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
  good:
    - inputs: {family: api, containerDefinitions: {$json: [{name: app, image: nginx, environment: [{name: MODE, value: fast}, {name: SPEED, value: fast}]}]}}
    - note: Each container has its own variables.
      inputs: {family: api, containerDefinitions: {$json: [{name: app, image: nginx, environment: [{name: MODE, value: fast}]}, {name: proxy, image: envoy, environment: [{name: MODE, value: fast}]}]}}
