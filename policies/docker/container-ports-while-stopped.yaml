title: A container that has ports and is not left running is replaced on every run
effect: phantom-replace
types: [docker:index/container:Container]
versions: ">=3, <5"
each: ports
when: >-
  size(self) > 0 && inputs.mustRun == false && inputs.?networkMode.orValue('') != 'host'
  && (!inputs.?start.orValue(true) || inputs.?attach.orValue(false) && inputs.?restart.orValue('no') == 'no')
cause: Docker reports no ports for a container that is not running, and these releases store that.
cure: Upgrade the provider to 5.0.0 or later. The container is replaced once more.
fix: {upgrade: 5.0.0}
risks: [replaces-resource]
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-docker/issues/211
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v3.9.0/internal/provider/resource_docker_container_funcs.go
examples:
  bad:
    - {at: ports, inputs: {name: spare, start: false, mustRun: false, ports: [{internal: 80, external: 80}]}}
  good:
    - inputs: {name: web, start: true, mustRun: false, ports: [{internal: 80, external: 80}]}
    - {version: 5.0.0, inputs: {name: spare, start: false, mustRun: false, ports: [{internal: 80, external: 80}]}}
