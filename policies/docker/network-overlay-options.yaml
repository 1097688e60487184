title: An overlay network with `options` is replaced on every run
effect: phantom-replace
types: [docker:index/network:Network]
versions: ">=4"
each: options
when: inputs.driver == 'overlay' && size(self) > 0 && !('com.docker.network.driver.overlay.vxlanid_list' in self)
cause: Swarm adds the network's VXLAN ids to its options, and any difference in `options` replaces the network.
cure: Add `options` to `ignoreChanges`. That also hides later edits to the options, until the network is next replaced.
fix: {ignore: true}
proof: documented
sources:
  - https://github.com/moby/moby/blob/v28.3.3/libnetwork/drivers/overlay/ovmanager/ovmanager.go#L126
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_network_funcs.go
examples:
  bad:
    - {at: options, inputs: {name: shop, driver: overlay, options: {encrypted: "true"}}}
  good:
    - inputs: {name: shop, driver: overlay}
    - inputs: {name: shop, driver: overlay, options: {encrypted: "true", com.docker.network.driver.overlay.vxlanid_list: "4100"}}
