title: An extra host with an IPv6 address replaces the container
effect: refresh-drift
severity: high
types: [docker:index/container:Container]
each: hosts
when: self.exists(h, h.ip.contains(':'))
table:
  - versions: ">=4.5.6"
    symptom: the container will be replaced after every refresh.
  # These releases store a set as it is read after the create.
  - {versions: ">=3.1, <4.5.6", effect: phantom-replace}
cause: >-
  The provider cuts the address at its first colon when it reads it, and any difference in `hosts` replaces the
  container.
cure: Add `hosts` to `ignoreChanges`. That also hides later edits to the hosts, until the container is next replaced.
fix: {ignore: true}
proof: documented
sources:
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container_structures.go#L441
examples:
  bad:
    - at: hosts
      inputs: {name: web, hosts: [{host: db, ip: fd00::5}]}
    - {at: hosts, version: 4.5.5, inputs: {name: web, hosts: [{host: db, ip: "fd00::5"}]}}
  good:
    - inputs: {name: web, hosts: [{host: db, ip: "10.0.0.5"}, {host: host.docker.internal, ip: host-gateway}]}
