title: A container with `systempaths=unconfined` is replaced after a refresh
effect: refresh-drift
severity: high
types: [docker:index/container:Container]
versions: ">=4.10"
each: securityOpts
when: "'systempaths=unconfined' in self"
symptom: the container will be replaced after every refresh.
cause: The provider turns this option into other settings, and does not put it back when it reads the container.
cure: >-
  Add `securityOpts` to `ignoreChanges`. That also hides later edits to the options, even one that tightens them, until
  the container is next replaced.
fix: {ignore: true}
proof: documented
sources:
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container_funcs.go
  - https://github.com/kreuzwerker/terraform-provider-docker/commit/949a709069b6fafbebcb7e07fba778f50be160c2
examples:
  bad:
    - {at: securityOpts, inputs: {name: builder, securityOpts: [seccomp=unconfined, systempaths=unconfined]}}
  good:
    - inputs: {name: builder, securityOpts: [seccomp=unconfined]}
