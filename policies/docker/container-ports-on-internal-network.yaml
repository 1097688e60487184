title: A container that publishes ports from an internal network is replaced on every run
effect: phantom-replace
types: [docker:index/container:Container]
when: >-
  !empty(self.?ports) && size(self.networksAdvanced) == 1
  && self.?networkMode.orValue('') in ['', 'default', 'bridge']
property: ports
table:
  - versions: ">=3, <4"
    rival:
      types: [docker:index/network:Network]
      when: self.internal
      join:
        - uses: networksAdvanced[*].name
  # Whether later releases also join the default bridge depends on `networkMode`, so the stored ports decide.
  # A stopped container has no ports either, and no address.
  - versions: ">=4"
    compare: .
    when: >-
      !empty(self.?ports) && !empty(self.?networksAdvanced) && output.ports == []
      && items(output.?networkDatas).all(joined, !empty(joined.?ipAddress))
cause: Docker publishes no port of a container that is only on internal networks, so the stored `ports` stay empty.
cure: >-
  Remove `ports`, which have no effect here. Joining a network that is not internal also cures it, but opens the
  container to that network.
fix: {remove: true}
proof: reported
sources:
  - https://github.com/kreuzwerker/terraform-provider-docker/issues/319
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container_funcs.go
examples:
  bad:
    - at: ports
      inputs: {name: db, ports: [{internal: 5432}], networksAdvanced: [{name: "${private.name}"}]}
      others:
        - {name: private, type: 'docker:index/network:Network', inputs: {name: private, internal: true}}
    - at: ports
      version: 5.1.0
      inputs: {name: db, ports: [{internal: 5432}], networksAdvanced: [{name: private}]}
      outputs: {ports: []}
  good:
    - inputs: {name: db, networksAdvanced: [{name: "${private.name}"}]}
      others:
        - {name: private, type: 'docker:index/network:Network', inputs: {name: private, internal: true}}
    - inputs: {name: db, ports: [{internal: 5432}], networksAdvanced: [{name: "${shared.name}"}]}
      others:
        - {name: shared, type: 'docker:index/network:Network', inputs: {name: shared, internal: false}}
