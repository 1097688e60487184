title: A service's network that is given by name is read back by id
effect: refresh-drift
severity: high
types: [docker:index/service:Service]
each: taskSpec.networksAdvanceds[*].name
table:
  - {versions: ">=5", when: "self != ''"}
  - versions: ">=4.5.6, <5"
    when: &named self != '' && !self.matches('^[0-9a-z]{25}$')
    cause: &swarm Swarm stores the network's id in place of its name, and any difference in the networks replaces the service.
    cure: Give the network's `id` as `name`. The edit replaces a deployed service, unless you refresh first.
    sources: &reports
      - https://github.com/kreuzwerker/terraform-provider-docker/issues/648
      - https://github.com/moby/moby/blob/v28.3.3/daemon/cluster/networks.go
  # These releases store a set as it is read after the create.
  - versions: ">=4.1, <4.5.6"
    effect: phantom-replace
    when: *named
    symptom: the service will be replaced on every run.
    cause: *swarm
    cure: Give the network's `id` as `name`.
    sources: *reports
symptom: the service will be replaced after every refresh.
cause: The provider stores only the network's `id`, and any difference in the networks replaces the service.
cure: Give the network's id in `id`, and remove `name`. The edit replaces a deployed service, unless you refresh first.
risks: [replaces-resource]
proof: documented
sources:
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_service_structures.go#L530
examples:
  bad:
    - at: taskSpec.networksAdvanceds[0].name
      inputs: {name: web, taskSpec: {networksAdvanceds: [{name: shop}]}}
    - at: taskSpec.networksAdvanceds[0].name
      version: 4.11.0
      inputs: {name: web, taskSpec: {networksAdvanceds: [{name: shop}]}}
    - {at: "taskSpec.networksAdvanceds[0].name", version: 4.5.5, inputs: {name: web, taskSpec: {networksAdvanceds: [{name: shop}]}}}
  good:
    - version: 4.11.0
      inputs: {name: web, taskSpec: {networksAdvanceds: [{name: 6iqeqa6hx4do6xwgxxw3dk9q9}]}}
    - inputs: {name: web, taskSpec: {networksAdvanceds: [{id: 7d86d31b1478}]}}
