title: A Lightsail load balancer that asks for `ipv4` stays dual-stack and is updated on every run
effect: phantom-update
types: [aws:lightsail/lb:Lb]
cause: The provider sends `ipAddressType` neither at creation nor in an update, so Lightsail keeps `dualstack`.
cure: >-
  Turn IPv6 off with `aws lightsail set-ip-address-type`, and refresh. If the balancer may serve IPv6, leave
  `ipAddressType` out instead.
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/lightsail/func.resourceLoadBalancerCreate.goindex, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/lightsail/func.resourceLoadBalancerUpdate.goindex]
# Once the type is set by other means, the input is right.
table:
  - {each: ipAddressType, when: "self == 'ipv4' && !resource.?exists.orValue(false)"}
  - {compare: ipAddressType, when: "self == 'ipv4' && output == 'dualstack'"}
examples:
  bad:
    - {at: ipAddressType, inputs: {instancePort: 80, ipAddressType: ipv4}}
    - {at: ipAddressType, inputs: {instancePort: 80, ipAddressType: ipv4}, outputs: {ipAddressType: dualstack}}
  good:
    - inputs: {instancePort: 80, ipAddressType: dualstack}
    - {inputs: {instancePort: 80, ipAddressType: ipv4}, outputs: {}}
