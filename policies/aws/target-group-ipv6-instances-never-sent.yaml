title: An IPv6 target group of instances is created as IPv4 and replaced on every run
effect: phantom-replace
types: [aws:lb/targetGroup:TargetGroup, aws:alb/targetGroup:TargetGroup]
versions: ">=5.12, <=6.45.0"
each: ipAddressType
when: self == 'ipv6' && inputs.targetType == 'instance'
cause: This provider version sends `ipAddressType` only if `targetType` is `ip`.
cure: Upgrade the provider to 6.48.0 or later. The group is then replaced one last time, as IPv6.
risks: [replaces-resource]
fix: {upgrade: 6.48.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/internal/service/elbv2/target_group.go, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.0.0/index/internal/service/elbv2/func.resourceTargetGroupCreate.goindex]
examples:
  bad: [{at: ipAddressType, inputs: {targetType: instance, ipAddressType: ipv6}}]
  good:
    - inputs: {targetType: ip, ipAddressType: ipv6}
    - inputs: {targetType: instance, ipAddressType: ipv4}
