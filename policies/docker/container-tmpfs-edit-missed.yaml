title: An edit to a container's `tmpfs` is never applied
effect: missed-diff
types: [docker:index/container:Container]
compare: tmpfs
when: "!empty(self) && (empty(output) || self != output)"
symptom: the container keeps its old mounts, although the update reports success.
cause: Docker cannot change these mounts in place, and the provider does not replace the container for them.
cure: "Set `replaceOnChanges: [\"tmpfs\"]` on the container. A new container loses the files that are not in a volume."
risks: [replaces-resource, loses-data]
proof: documented
sources:
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container_funcs.go#L991
examples:
  bad:
    - at: tmpfs
      inputs: {name: web, tmpfs: {/run: size=128m}}
      outputs: {tmpfs: {/run: size=64m}}
  good:
    - inputs: {name: web, tmpfs: {/run: size=128m}}
      outputs: {}
