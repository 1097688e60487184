title: A Lambda target group with a block that only other target types have is updated on every run
effect: phantom-update
types: [aws:lb/targetGroup:TargetGroup, aws:alb/targetGroup:TargetGroup]
versions: ">=6"
when: inputs.targetType == 'lambda' && !empty(self)
table:
  - each: stickiness
  - each: targetFailovers
  - each: targetGroupHealth
cause: A Lambda target group has no such attributes, so AWS does not return them and the provider plans to set them again.
cure: Remove `{property}`, which has no effect on this target group.
fix: {remove: true, safe: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/pull/44500, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elbv2/func.resourceTargetGroupFlatten.goindex]
examples:
  bad:
    - {at: stickiness, inputs: {targetType: lambda, stickiness: {type: lb_cookie, enabled: false, cookieDuration: 86400}}}
    - {at: targetFailovers, inputs: {targetType: lambda, targetFailovers: [{onDeregistration: no_rebalance, onUnhealthy: no_rebalance}]}}
    - {at: targetGroupHealth, inputs: {targetType: lambda, targetGroupHealth: {dnsFailover: {minimumHealthyTargetsCount: "1"}}}}
  good:
    - inputs: {targetType: lambda, targetFailovers: []}
    - inputs: {targetType: ip, protocol: HTTP, stickiness: {type: lb_cookie, enabled: false, cookieDuration: 86400}}
