title: A container whose platform names an architecture is replaced on every run
effect: phantom-replace
types: [docker:index/container:Container]
versions: ">=5, <5.2"
each: platform
when: self.contains('/')
cause: The provider stores only the operating system that Docker reports, such as `linux`.
cure: >-
  Move `platform` to the `RemoteImage`, and pass its `imageId` as `image`. The container can be replaced once more.
risks: [replaces-resource]
proof: documented
sources:
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container_funcs.go
examples:
  bad:
    - at: platform
      inputs: {name: web, platform: linux/amd64}
  good:
    - inputs: {name: web, platform: linux}
    - note: A container that sets no platform.
      inputs: {name: web}
      outputs: {platform: linux}
