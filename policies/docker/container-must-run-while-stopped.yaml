title: A container that is not left running never settles while `mustRun` is on
effect: refresh-drift
types: [docker:index/container:Container]
versions: ">=5"
each: mustRun
table:
  - when: >-
      self && empty(inputs.?ports) && (!inputs.?start.orValue(true)
      || inputs.?attach.orValue(false) && inputs.?restart.orValue('no') == 'no' && !inputs.?rm.orValue(false))
    symptom: an update will be planned after the container is created, and after every refresh.
  - effect: phantom-replace
    when: >-
      self && !empty(inputs.?ports) && (!inputs.?start.orValue(true)
      || inputs.?attach.orValue(false) && inputs.?restart.orValue('no') == 'no' && !inputs.?rm.orValue(false))
    symptom: the container will be replaced on every run, shown as a change to `ports`.
    cause: With `mustRun`, the provider stores the ports that Docker reports, and a stopped container has none.
    cure: "Set `mustRun: false`. The container is replaced once more."
    risks: [replaces-resource]
cause: >-
  The provider stores `mustRun: false` for a stopped container. The update that sets it back runs the container again,
  unless `start` is false.
cure: "Set `mustRun: false`."
fix: {set: "false"}
proof: documented
sources: ["https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container_funcs.go"]
examples:
  bad:
    - {at: mustRun, inputs: {name: migrate, attach: true, mustRun: true}}
    - {at: mustRun, inputs: {name: spare, start: false, mustRun: true}}
    - {at: mustRun, inputs: {name: spare, start: false, mustRun: true, ports: [{internal: 80, external: 80}]}}
  good:
    - inputs: {name: migrate, attach: true, mustRun: false}
    - inputs: {name: web, start: true, attach: false, mustRun: true}
