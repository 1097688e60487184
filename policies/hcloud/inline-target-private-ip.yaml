title: An inline target's `usePrivateIp` is never read back
effect: refresh-drift
types: [hcloud:index/loadBalancer:LoadBalancer]
each: targets[*].usePrivateIp
when: self == true
cause: The provider neither sends nor reads this option of an inline target, so a refresh stores it as false.
cure: >-
  Remove `usePrivateIp`, which has no effect here. To use the private network, remove `targets` and declare each target
  as a `LoadBalancerTarget`. Import those that are deployed, since removing the list leaves them in place.
proof: documented
sources: [https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/internal/loadbalancer/resource.go#L427]
examples:
  bad:
    - at: targets[0].usePrivateIp
      inputs: {name: web, targets: [{type: server, serverId: 7, usePrivateIp: true}]}
  good:
    - inputs: {name: web, targets: [{type: server, serverId: 7, usePrivateIp: false}]}
