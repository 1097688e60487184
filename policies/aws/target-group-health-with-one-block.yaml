title: A target group whose `targetGroupHealth` lacks one of its two blocks is updated on every run
effect: phantom-update
types: [aws:lb/targetGroup:TargetGroup, aws:alb/targetGroup:TargetGroup]
versions: ">=6.60"
each: targetGroupHealth
when: inputs.targetType != 'lambda' && inputs.protocol.upperAscii() != 'GENEVE' && !(row.missing in self) && row.given in self
table:
  - {property: dnsFailover, values: {missing: dnsFailover, given: unhealthyStateRouting}}
  - {property: unhealthyStateRouting, values: {missing: unhealthyStateRouting, given: dnsFailover}}
cause: The provider always reads back both `dnsFailover` and `unhealthyStateRouting`, and plans to remove the one that the program lacks.
cure: Add `{property}` with the values that the outputs show, or add it to `ignoreChanges`.
fix: {ignore: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elbv2/func.flattenTargetGroupHealthAttributes.goindex, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elbv2/func.resourceTargetGroup.goindex]
examples:
  bad:
    - {at: targetGroupHealth.dnsFailover, inputs: {targetType: ip, protocol: HTTP, targetGroupHealth: {unhealthyStateRouting: {minimumHealthyTargetsCount: 2}}}}
    - {at: targetGroupHealth.unhealthyStateRouting, inputs: {targetType: ip, protocol: TCP, targetGroupHealth: {dnsFailover: {minimumHealthyTargetsCount: "2"}}}}
  good:
    - inputs: {targetType: ip, protocol: HTTP, targetGroupHealth: {dnsFailover: {minimumHealthyTargetsCount: "2"}, unhealthyStateRouting: {minimumHealthyTargetsCount: 2}}}
