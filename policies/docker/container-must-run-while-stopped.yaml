title: A container that is not left running is updated for `mustRun`
effect: refresh-drift
types: [docker:index/container:Container]
versions: ">=5"
each: mustRun
when: >-
  self && (!inputs.?start.orValue(true)
  || inputs.?attach.orValue(false) && inputs.?restart.orValue('no') == 'no' && !inputs.?rm.orValue(false))
symptom: an update will be planned after the container is created, and after every refresh.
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
  good:
    - inputs: {name: migrate, attach: true, mustRun: false}
    - inputs: {name: web, start: true, attach: false, mustRun: true}
