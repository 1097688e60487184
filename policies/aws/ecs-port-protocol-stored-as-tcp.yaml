title: A task definition whose port mapping has the protocol `TCP` or `http` is replaced on every run
effect: phantom-replace
types: [aws:ecs/taskDefinition:TaskDefinition]
each: containerDefinitions[*].portMappings[*].protocol
when: self.lowerAscii() in ['tcp', 'http', 'https']
canonical: "'tcp'"
cause: ECS knows only `tcp` and `udp` here and stores this value as `tcp`. The provider compares the two letter for letter.
cure: Write `tcp`, which is what ECS stores.
fix: {safe: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/3645, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ecs/method.containerDefinitions.reduce.goindex]
examples:
  bad:
    - {at: "containerDefinitions[0].portMappings[0].protocol", inputs: {containerDefinitions: {$json: [{name: app, portMappings: [{containerPort: 80, protocol: http}]}]}}}
    - {at: "containerDefinitions[0].portMappings[0].protocol", inputs: {containerDefinitions: {$json: [{name: app, portMappings: [{containerPort: 80, protocol: TCP}]}]}}}
  good:
    - inputs: {containerDefinitions: {$json: [{name: app, portMappings: [{containerPort: 80, protocol: tcp, appProtocol: http}, {containerPort: 53, protocol: udp}]}]}}
