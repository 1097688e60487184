title: A cluster volume whose size is missing or not in binary units is replaced on every run
effect: phantom-replace
types: [docker:index/volume:Volume]
versions: ">=4.10"
each: cluster
when: "!self[?row.size].orValue('').matches('^0$|[0-9](B|[KMGTP]iB)$')"
table:
  - {property: requiredBytes, values: {size: requiredBytes}}
  - {property: limitBytes, values: {size: limitBytes}}
cause: The provider stores `10GiB` for `10G`, and `0` for a size that is left out. Any difference replaces the volume.
cure: >-
  Write the size exactly as the volume's outputs show it, such as `10GiB`, or `0` for none. Any other text replaces the
  volume and loses its data.
risks: [replaces-resource, loses-data]
proof: documented
sources:
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_volume.go
  - https://github.com/docker/cli/blob/28f756087eea5fa301f3fbf12b01ae62f91521c2/opts/opts.go
examples:
  bad:
    - {at: cluster.requiredBytes, inputs: {name: data, cluster: {requiredBytes: 10G, limitBytes: 20GiB}}}
    - {at: cluster.limitBytes, inputs: {name: data, cluster: {requiredBytes: 10GiB}}}
  good:
    - inputs: {name: data, cluster: {requiredBytes: 10GiB, limitBytes: "0"}}
