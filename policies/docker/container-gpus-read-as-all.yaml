title: A container that asks for some of the GPUs is replaced on every run
effect: phantom-replace
types: [docker:index/container:Container]
versions: ">=4, <5"
each: gpus
# A list of devices is in quotes, which 5.0.0 strips and then misreads, so the upgrade is no cure for it.
when: "!(self in ['', 'all']) && !self.contains(',')"
cause: These releases store `all` for any request for GPUs.
cure: Upgrade the provider to 5.0.0 or later. The container can be replaced once more.
fix: {upgrade: 5.0.0}
risks: [replaces-resource]
proof: documented
sources: ["https://github.com/kreuzwerker/terraform-provider-docker/blob/v3.9.0/internal/provider/resource_docker_container_funcs.go#L875"]
examples:
  bad:
    - {at: gpus, inputs: {name: model, gpus: device=0}}
  good:
    - inputs: {name: model, gpus: all}
    - {version: 5.0.0, inputs: {name: model, gpus: device=0}}
