title: A service whose `restartPolicy` leaves out a setting is updated on every run
family: filled-in
types: [docker:index/service:Service]
versions: ">=3.2"
always: true
table:
  - {path: taskSpec.restartPolicy.delay, value: 0s, given: {taskSpec: {restartPolicy: {window: 10s, condition: any}}}}
  - {path: taskSpec.restartPolicy.window, value: 0s, given: {taskSpec: {restartPolicy: {delay: 3s, condition: any}}}}
  - {path: taskSpec.restartPolicy.condition, value: any, given: {taskSpec: {restartPolicy: {delay: 3s, window: 10s}}}}
cause: The provider stores `0s` for a missing `delay` or `window` and `any` for a missing `condition`, then plans to remove it.
cure: Set `{property}` to what the service already has, which is `0s` for a duration and `any` for the condition.
proof: documented
sources:
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_service_structures.go
  - https://github.com/moby/moby/blob/v28.3.3/daemon/cluster/convert/service.go
