title: An IPv6 network that names a subnet of only one family is replaced after a refresh
effect: refresh-drift
severity: high
types: [docker:index/network:Network]
each: ipamConfigs
when: >-
  inputs.ipv6 && inputs.?driver.orValue('bridge') == 'bridge' && size(self) > 0
  && !('com.docker.network.enable_ipv4' in inputs.?options.orValue({}))
  && (self.all(c, c.subnet.contains(':')) || self.all(c, c.subnet.contains('.')))
table:
  - versions: ">=4.5.6"
    symptom: the network will be replaced after every refresh.
  # These releases store a set as it is read after the create.
  - {versions: ">=4, <4.5.6", effect: phantom-replace}
cause: Docker picks a subnet of the other family and reports both, and any difference in `ipamConfigs` replaces the network.
cure: >-
  List an IPv4 and an IPv6 subnet, each with its gateway. The edit replaces a deployed network, unless you refresh first
  and give the subnets that its outputs then show.
risks: [replaces-resource]
proof: documented
sources:
  - https://github.com/moby/moby/blob/v28.3.3/daemon/network.go
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_network_funcs.go
examples:
  bad:
    - {at: ipamConfigs, inputs: {name: shop, ipv6: true, ipamConfigs: [&six {subnet: "fd00:1::/64", gateway: "fd00:1::1"}]}}
    - {at: ipamConfigs, version: 4.5.5, inputs: {name: shop, ipv6: true, ipamConfigs: [*six]}}
  good:
    - inputs: {name: shop, ipv6: true, ipamConfigs: [*six, &four {subnet: 172.20.0.0/24, gateway: "172.20.0.1"}]}
    - inputs: {name: shop, ipamConfigs: [*four]}
