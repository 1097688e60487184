title: An edit to a container's health check is never applied
effect: missed-diff
types: [docker:index/container:Container]
versions: "<5.2"
# An update stores the new command unread, and a refresh puts the old one in the inputs too. But a refresh does not
# lengthen a list of inputs, so this shows only a command that lost its last arguments, after a refresh.
compare: healthcheck.tests
when: "!empty(self) && !empty(output) && self != output"
symptom: the container keeps its old health check, although the update reports success.
cause: Docker cannot change a health check in place, and these releases do not replace the container for one.
cure: >-
  Set `replaceOnChanges: ["healthcheck.tests"]` on the container. A new container loses the files that are not in a volume.
risks: [replaces-resource, loses-data]
proof: reported
sources:
  - https://github.com/kreuzwerker/terraform-provider-docker/pull/989
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container_funcs.go
examples:
  bad:
    - at: healthcheck.tests
      inputs: {name: web, healthcheck: {tests: [CMD, /ready]}}
      outputs: {healthcheck: {tests: [CMD, /alive]}}
  good:
    - inputs: {name: web, healthcheck: {tests: [CMD, /ready]}}
      outputs: {healthcheck: {tests: [CMD, /ready], interval: 0s}}
