title: A container that publishes one port twice is replaced on every run
effect: phantom-replace
types: [docker:index/container:Container]
table:
  # The provider forgives a stored binding that equals the first one listed, and Docker decides which is stored.
  - versions: ">=3, <4.7"
    compare: ports
    when: >-
      size(self) == size(output) && output.exists(stored,
      [self.filter(p, p.internal == stored.internal && p.?protocol.orValue('tcp') == stored.protocol)].exists(listed,
      size(listed) > 1 && (listed[0].external != stored.external || listed[0].?ip.orValue('0.0.0.0') != stored.ip)))
    cause: These releases store the last binding of a port in place of each of the others.
    cure: >-
      Upgrade the provider to 4.7.0 or later and refresh. Then list the ports in the order that the outputs show.
    sources: ["https://github.com/kreuzwerker/terraform-provider-docker/blob/v3.0.2/internal/provider/resource_docker_container_structures.go"]
  # The second test finds a list that is not in ascending order.
  - versions: ">=4.7"
    each: ports
    when: >-
      self.exists(a, self.exists(b, a.internal == b.internal && a.?protocol.orValue('tcp') == b.?protocol.orValue('tcp')
      && (a.external != b.external || a.?ip.orValue('0.0.0.0') != b.?ip.orValue('0.0.0.0'))))
      && self.map(p, p.internal) != self.map(p, p.internal).sort()
      && inputs.?start.orValue(true) && !inputs.?attach.orValue(false)
cause: The provider stores the ports by ascending `internal`, and forgives another order only if no port has two bindings.
cure: List the ports by ascending `internal`, in the order that the container's outputs show.
proof: documented
sources:
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container.go
  - https://github.com/kreuzwerker/terraform-provider-docker/pull/910
examples:
  bad:
    - at: ports
      version: 4.6.2
      inputs: {name: web, ports: [{internal: 80, external: 80}, {internal: 80, external: 8080}]}
      outputs: {ports: [&last {internal: 80, external: 8080, ip: 0.0.0.0, protocol: tcp}, *last]}
    - at: ports
      version: 5.1.0
      inputs: {name: web, ports: [{internal: 443, external: 443}, {internal: 80, external: 80}, {internal: 80, external: 8080}]}
  good:
    - {version: 4.6.2, inputs: {name: dns, ports: [{internal: 53, external: 53, protocol: tcp}, {internal: 53, external: 53, protocol: udp}]}}
    - version: 5.1.0
      inputs: {name: web, ports: [{internal: 80, external: 80}, {internal: 80, external: 8080}, {internal: 443, external: 443}]}
