title: A network whose subnet has no gateway is replaced
effect: refresh-drift
severity: high
types: [docker:index/network:Network]
each: ipamConfigs[*]
# Newer daemons choose no gateway for a macvlan, an ipvlan or an isolated bridge.
when: >-
  self.subnet != '' && empty(self.?gateway) && inputs.?driver.orValue('bridge') in ['bridge', 'overlay']
  && !toJson(inputs.?options.orValue({})).matches('"isolated"|inhibit_ipv4')
property: gateway
symptom: the network will be replaced after a refresh, at the latest once the daemon has restarted.
cause: Docker comes to report the gateway that it chose, and any difference in `ipamConfigs` replaces the network.
cure: >-
  Set `gateway` to the address that Docker chose, usually the subnet's first. The edit replaces a deployed network,
  unless a refresh has stored the same address.
risks: [replaces-resource]
proof: reported
sources:
  - https://github.com/kreuzwerker/terraform-provider-docker/issues/54
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_network_structures.go#L23
examples:
  bad:
    - at: ipamConfigs[0].gateway
      inputs: {name: shop, ipamConfigs: [{subnet: 172.20.0.0/24}]}
  good:
    - inputs: {name: lan, driver: macvlan, ipamConfigs: [{subnet: 192.168.1.0/24}]}
    - inputs: {name: shop, ipamConfigs: [{subnet: 172.20.0.0/24, gateway: "172.20.0.1"}]}
