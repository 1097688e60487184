title: A container that publishes ports on the host's network is replaced on every run
effect: phantom-replace
types: [docker:index/container:Container]
each: ports
table:
  - versions: "<5"
    when: "!empty(self) && inputs.networkMode == 'host'"
  # These releases do not read the ports of a container that is meant to be stopped.
  - versions: ">=5"
    when: >-
      !empty(self) && inputs.networkMode == 'host'
      && (inputs.?mustRun.orValue(true) || inputs.?start.orValue(true) && !inputs.?attach.orValue(false))
cause: Docker discards published ports on the host's network, so the stored `ports` stay empty.
cure: Remove `ports`. The container already listens on the host's own ports.
fix: {remove: true, safe: true}
proof: documented
sources:
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container_funcs.go#L802
examples:
  bad:
    - at: ports
      version: 5.1.0
      inputs: {name: web, networkMode: host, ports: [{internal: 80, external: 80}]}
    - {at: ports, version: 4.11.0, inputs: {name: web, networkMode: host, ports: [{internal: 80, external: 80}]}}
  good:
    - inputs: {name: web, networkMode: bridge, ports: [{internal: 80, external: 80}]}
    - inputs: {name: web, networkMode: host}
