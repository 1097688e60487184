title: A service has the traffic steps of another deployment strategy
effect: phantom-update
types: [aws:ecs/service:Service]
versions: ">=7.12"
when: self.strategy != row.strategy && !empty(self[row.block]) && !resource.?exists.orValue(false)
table:
  - {each: deploymentConfiguration, property: linearConfiguration, values: &linear {block: linearConfiguration, strategy: LINEAR}}
  - {each: deploymentConfiguration, property: canaryConfiguration, values: &canary {block: canaryConfiguration, strategy: CANARY}}
  # A deployed service may still hold the steps of an earlier strategy.
  - compare: deploymentConfiguration
    when: &unread self.strategy != row.strategy && !empty(self[row.block]) && empty(output[?row.block])
    property: linearConfiguration
    values: *linear
  - {compare: deploymentConfiguration, when: *unread, property: canaryConfiguration, values: *canary}
cause: The provider sends this block only with the strategy that it belongs to, so it is never read back.
cure: Leave `{property}` out unless `strategy` matches it.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ecs/func.resourceServiceCreate.goindex, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ecs/func.resourceServiceUpdate.goindex]
examples:
  bad:
    - {at: deploymentConfiguration.linearConfiguration, inputs: {deploymentConfiguration: {strategy: ROLLING, linearConfiguration: {stepPercent: 25}}}}
    - {at: deploymentConfiguration.canaryConfiguration, inputs: {deploymentConfiguration: {strategy: BLUE_GREEN, canaryConfiguration: {canaryPercent: 10}}}}
    - {at: deploymentConfiguration.linearConfiguration, inputs: &rolling {deploymentConfiguration: {strategy: ROLLING, linearConfiguration: {stepPercent: 25}}}, outputs: {deploymentConfiguration: {strategy: ROLLING}}}
    - {at: deploymentConfiguration.canaryConfiguration, inputs: {deploymentConfiguration: {strategy: ROLLING, canaryConfiguration: {canaryPercent: 10}}}, outputs: {deploymentConfiguration: {strategy: ROLLING}}}
  good:
    - {inputs: *rolling, outputs: {}}
    - inputs: {deploymentConfiguration: {strategy: CANARY, canaryConfiguration: {canaryPercent: 10}}}
