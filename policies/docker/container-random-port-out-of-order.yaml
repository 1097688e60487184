title: A container whose ports are out of order, one without `external`, is replaced on every run
effect: phantom-replace
types: [docker:index/container:Container]
versions: ">=3"
each: ports[*]
# The entry is not among the places that its number takes in ascending order.
when: >-
  !has(self.external) && (key < size(inputs.ports.filter(p, p.internal < self.internal))
  || key >= size(inputs.ports.filter(p, p.internal <= self.internal)))
  && inputs.?start.orValue(true) && !inputs.?attach.orValue(false)
property: internal
cause: >-
  The provider stores the ports by ascending `internal`. It forgives another order only if each `external` equals the
  stored one, which a port that Docker chose does not.
cure: List the ports by ascending `internal`.
proof: documented
sources:
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container.go
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container_structures.go
examples:
  bad:
    - {at: "ports[1].internal", inputs: {name: web, ports: [{internal: 443, external: 443}, {internal: 80}]}}
  good:
    - inputs: {name: spare, start: false, mustRun: false, ports: [{internal: 443, external: 443}, {internal: 80}]}
    - inputs: {name: web, ports: [{internal: 80}, {internal: 443}]}
    - inputs: {name: web, ports: [{internal: 443, external: 443}, {internal: 80, external: 80}]}
