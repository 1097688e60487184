title: A service has the traffic steps of another deployment strategy
effect: phantom-update
types: [aws:ecs/service:Service]
versions: ">=7.12"
each: deploymentConfiguration
when: self.strategy != row.strategy && !empty(self[row.block])
table:
  - {property: linearConfiguration, values: {block: linearConfiguration, strategy: LINEAR}}
  - {property: canaryConfiguration, values: {block: canaryConfiguration, strategy: CANARY}}
cause: The provider sends this block only with the strategy that it belongs to, so it is never read back.
cure: Leave `{property}` out unless `strategy` matches it.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ecs/func.resourceServiceCreate.goindex, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ecs/func.resourceServiceUpdate.goindex]
examples:
  bad:
    - {at: deploymentConfiguration.linearConfiguration, inputs: {deploymentConfiguration: {strategy: ROLLING, linearConfiguration: {stepPercent: 25}}}}
    - {at: deploymentConfiguration.canaryConfiguration, inputs: {deploymentConfiguration: {strategy: BLUE_GREEN, canaryConfiguration: {canaryPercent: 10}}}}
  good:
    - inputs: {deploymentConfiguration: {strategy: CANARY, canaryConfiguration: {canaryPercent: 10}}}
