title: A load balancer with inline targets fights with a `LoadBalancerTarget`
effect: refresh-drift
types: [hcloud:index/loadBalancer:LoadBalancer]
each: targets
when: "!empty(self)"
rival:
  types: [hcloud:index/loadBalancerTarget:LoadBalancerTarget]
  join: [{refers: loadBalancerId}]
  pair: >-
    rival.type != 'server'
    || (unknown(rival.serverId) ? !hasUnknown(self) : !self.exists(target, target.serverId == rival.serverId))
cause: The load balancer reads all of its targets, and plans to remove those that it does not list.
cure: >-
  Remove `targets`, and add each target with a `LoadBalancerTarget`. Import those that are deployed, since removing the
  list leaves them in place.
proof: documented
sources: [https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/internal/loadbalancer/resource.go#L277]
examples:
  bad:
    - at: targets
      inputs: {name: web, targets: [{type: server, serverId: 7}]}
      others:
        - name: api
          type: hcloud:index/loadBalancerTarget:LoadBalancerTarget
          inputs: {loadBalancerId: "${subject.id}", type: server, serverId: 8}
  good:
    - inputs: {name: web}
      others:
        - name: api
          type: hcloud:index/loadBalancerTarget:LoadBalancerTarget
          inputs: {loadBalancerId: "${subject.id}", type: server, serverId: 8}
    - note: The load balancer lists the server too.
      inputs: {name: web, targets: [{type: server, serverId: 8}]}
      others:
        - name: api
          type: hcloud:index/loadBalancerTarget:LoadBalancerTarget
          inputs: {loadBalancerId: "${subject.id}", type: server, serverId: 8}
