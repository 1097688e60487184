title: A container definition has a key that ECS does not know
effect: missed-diff
severity: medium
types: [aws:ecs/taskDefinition:TaskDefinition]
each: containerDefinitions[*].*
when: >-
  !empty(self) && key in ['env', 'ports', 'environmentVariables', 'port_mappings', 'log_configuration', 'health_check',
    'mount_points', 'entry_point', 'memory_reservation', 'depends_on', 'working_directory', 'docker_labels', 'linux_parameters']
symptom: this setting will never reach the container, and no edit to it will be planned.
cause: The provider drops an unknown key without an error, both when it sends the definitions and when it compares them.
cure: Use the key that ECS has, in camel case, such as `environment` or `portMappings`. That replaces the task definition with a new revision, in which the setting takes effect.
ignorable: false
proof: reproduced
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ecs/func.containerDefinitionsAreEquivalent.goindex
examples:
  bad:
    - {at: "containerDefinitions[0].port_mappings", inputs: {family: web, containerDefinitions: {$json: [{name: web, image: "web:1", memory: 128, port_mappings: [{containerPort: 80}]}]}}, replay: {before: {containerDefinitions: {$json: [{name: web, image: "web:1", memory: 128, port_mappings: [{containerPort: 81}]}]}}}}
  good:
    - {inputs: {family: web, containerDefinitions: {$json: [{name: web, image: "web:1", memory: 128, portMappings: [{containerPort: 80}]}]}}, replay: {before: {containerDefinitions: {$json: [{name: web, image: "web:1", memory: 128, portMappings: [{containerPort: 81}]}]}}}}
