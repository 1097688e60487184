title: A target group has a block that belongs to another protocol
effect: phantom-update
types: [aws:lb/targetGroup:TargetGroup, aws:alb/targetGroup:TargetGroup]
versions: ">=6"
table:
  - each: targetFailovers
    when: inputs.targetType != 'lambda' && inputs.protocol.upperAscii() != 'GENEVE' && size(self) > 0
    cause: Only a GENEVE target group has target failover, so the provider neither sends nor reads it here.
  - each: targetHealthStates
    versions: ">=6.7"
    when: inputs.protocol.upperAscii() in ['HTTP', 'HTTPS'] && self[0].enableUnhealthyConnectionTermination
    cause: Only a TCP or TLS target group has this setting, so the provider neither sends nor reads it here.
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elbv2/func.flattenTargetGroupTargetHealthStateAttributes.goindex]
cure: Remove `{property}`, which has no effect on this target group.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elbv2/func.flattenTargetGroupTargetFailoverAttributes.goindex]
examples:
  bad:
    - {at: targetFailovers, inputs: {targetType: instance, protocol: HTTP, targetFailovers: [{onDeregistration: rebalance, onUnhealthy: rebalance}]}}
    - {at: targetHealthStates, inputs: {targetType: ip, protocol: HTTPS, targetHealthStates: [{enableUnhealthyConnectionTermination: true}]}}
  good:
    - inputs: {targetType: instance, protocol: GENEVE, targetFailovers: [{onDeregistration: rebalance, onUnhealthy: rebalance}]}
    - inputs: {targetType: ip, protocol: TCP, targetHealthStates: [{enableUnhealthyConnectionTermination: true}]}
