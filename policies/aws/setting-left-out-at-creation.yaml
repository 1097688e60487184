title: A setting is left out at creation, so the next run plans an update that nobody asked for
effect: phantom-update
severity: low
symptom: the first deployment does not apply this value, and the next one plans an update for it.
cause: The provider sends `{property}` only in an update, so a new resource starts without this value.
cure: Run `pulumi up` once more after the resource is created.
ignorable: false
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/connect/func.resourceQueueCreate.goindex]
table:
  - types: [aws:connect/queue:Queue]
    versions: ">=5"
    each: status
    when: self == 'DISABLED' && !resource.?exists.orValue(false)
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/connect/func.resourceQueueCreate.goindex]
    examples:
      bad: [{at: status, inputs: {status: DISABLED}}]
      good: [{inputs: {status: ENABLED}}, {inputs: {status: DISABLED}, outputs: {}}]
  - types: [aws:iot/domainConfiguration:DomainConfiguration]
    versions: ">=6.7"
    each: status
    when: self == 'DISABLED' && !resource.?exists.orValue(false)
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/iot/func.resourceDomainConfigurationCreate.goindex]
    examples:
      bad: [{at: status, inputs: {domainName: iot.example.com, status: DISABLED}}]
      good: [{inputs: {domainName: iot.example.com, status: ENABLED}}, {inputs: {domainName: iot.example.com, status: DISABLED}, outputs: {}}]
  - types: [aws:lex/bot:Bot]
    versions: ">=5"
    each: detectSentiment
    when: self == true && !resource.?exists.orValue(false)
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/lexmodels/func.resourceBotCreate.goindex]
    examples:
      bad: [{at: detectSentiment, inputs: {detectSentiment: true}}]
      good: [{inputs: {detectSentiment: false}}, {inputs: {detectSentiment: true}, outputs: {}}]
  - types: [aws:medialive/channel:Channel]
    versions: ">=5.43"
    each: logLevel
    when: self != 'DISABLED' && !resource.?exists.orValue(false)
    cure: Run `pulumi up` once more before the channel goes live, since the update stops a running channel.
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/medialive/func.resourceChannelCreate.goindex]
    examples:
      bad: [{at: logLevel, inputs: {logLevel: INFO}}]
      good: [{inputs: {logLevel: DISABLED}}, {inputs: {logLevel: INFO}, outputs: {}}]
  - types: [aws:emr/instanceGroup:InstanceGroup]
    versions: ">=5.43, <=6.48.0"
    each: instanceCount
    when: self == 0 && !resource.?exists.orValue(false)
    sources: [https://github.com/nuno407/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/internal/service/emr/instance_group.go]
    examples:
      bad: [{at: instanceCount, inputs: {instanceCount: 0}}]
      good: [{inputs: {instanceCount: 2}}, {inputs: {instanceCount: 0}, outputs: {}}]
  - types: [aws:rds/cluster:Cluster]
    versions: ">=5, <=6.45.0"
    each: copyTagsToSnapshot
    when: self == true && has(inputs.restoreToPointInTime) && !resource.?exists.orValue(false)
    sources: [https://github.com/nuno407/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/internal/service/rds/cluster.go]
    examples:
      bad: [{at: copyTagsToSnapshot, inputs: {copyTagsToSnapshot: true, restoreToPointInTime: {sourceClusterIdentifier: main}}}]
      good: [{inputs: {copyTagsToSnapshot: true}}, {inputs: {copyTagsToSnapshot: true, restoreToPointInTime: {sourceClusterIdentifier: main}}, outputs: {}}]
