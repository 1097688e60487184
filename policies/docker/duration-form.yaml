title: A duration is stored in another form
effect: phantom-update
# For a service: an amount that fills a larger unit, or a zero unit at the end.
when: self.matches(r'^([6-9]\d|[1-9]\d{2,})[sm]$|^[1-9]\d{3,}ms$|m0s$|h0m$')
table:
  - types: [docker:index/container:Container]
    each: healthcheck.*
    effect: refresh-drift
    symptom: an update will be planned after the container is created, and after every refresh.
    when: >-
      key in ['interval', 'timeout', 'startPeriod', 'startInterval'] &&
      self.matches(r'^([6-9]\d|[1-9]\d{2,})s$|^[1-9]\d{3,}ms$|\d[mh]$')
    cure: "Write the duration as Go prints it: `1m0s` for `60s` or `1m`, and `1m30s` for `90s`."
    sources:
      - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container_funcs.go
  - {types: [docker:index/service:Service], each: taskSpec.containerSpec.healthcheck.interval}
  - {types: [docker:index/service:Service], each: taskSpec.containerSpec.healthcheck.timeout}
  - {types: [docker:index/service:Service], each: taskSpec.containerSpec.healthcheck.startPeriod}
  - {types: [docker:index/service:Service], each: taskSpec.containerSpec.stopGracePeriod}
  - {types: [docker:index/service:Service], each: taskSpec.restartPolicy.delay}
  - {types: [docker:index/service:Service], each: taskSpec.restartPolicy.window}
  - {types: [docker:index/service:Service], each: updateConfig.delay}
  - {types: [docker:index/service:Service], each: updateConfig.monitor}
  - {types: [docker:index/service:Service], each: rollbackConfig.delay}
  - {types: [docker:index/service:Service], each: rollbackConfig.monitor}
cause: The provider prints the duration that Docker returns in the largest units, and compares the text.
cure: "Write the duration in the largest units, with no zero at the end: `1m` for `60s`, and `1m30s` for `90s`."
proof: documented
sources:
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_service_structures.go
examples:
  bad:
    - at: healthcheck.interval
      inputs: {name: web, healthcheck: {tests: [CMD, "true"], interval: 60s}}
    - at: healthcheck.startPeriod
      inputs: {name: web, healthcheck: {tests: [CMD, "true"], startPeriod: 2m}}
    - at: taskSpec.restartPolicy.window
      type: docker:index/service:Service
      inputs: {name: web, taskSpec: {restartPolicy: {window: 120s}}}
    - at: updateConfig.delay
      type: docker:index/service:Service
      inputs: {name: web, updateConfig: {delay: 1m0s}}
    - at: taskSpec.containerSpec.healthcheck.interval
      type: docker:index/service:Service
      inputs: &service
        taskSpec:
          containerSpec: {healthcheck: {interval: 60s, timeout: 90s, startPeriod: 2m0s}, stopGracePeriod: 120s}
          restartPolicy: {delay: 1000ms}
        updateConfig: {monitor: 60m}
        rollbackConfig: {delay: 60s, monitor: 1h0m}
    - {at: taskSpec.containerSpec.healthcheck.timeout, type: "docker:index/service:Service", inputs: *service}
    - {at: taskSpec.containerSpec.healthcheck.startPeriod, type: "docker:index/service:Service", inputs: *service}
    - {at: taskSpec.containerSpec.stopGracePeriod, type: "docker:index/service:Service", inputs: *service}
    - {at: taskSpec.restartPolicy.delay, type: "docker:index/service:Service", inputs: *service}
    - {at: updateConfig.monitor, type: "docker:index/service:Service", inputs: *service}
    - {at: rollbackConfig.delay, type: "docker:index/service:Service", inputs: *service}
    - {at: rollbackConfig.monitor, type: "docker:index/service:Service", inputs: *service}
  good:
    - inputs:
        name: web
        healthcheck: {tests: [CMD, 'true'], interval: 1m0s, timeout: 500ms, startPeriod: 0s, retries: 3}
    - type: docker:index/service:Service
      inputs: {name: web, taskSpec: {restartPolicy: {condition: any, delay: 30s, window: 2m}}, updateConfig: {delay: 1m30s}}
