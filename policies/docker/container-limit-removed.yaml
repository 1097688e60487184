title: A limit that was removed from a container stays in force
family: removed-stays
types: [docker:index/container:Container]
table:
  - {path: memory, value: 512, default: 0, given: {memorySwap: -1}}
  - {path: cpuShares, value: 512, default: 0}
  - {path: cpuSet, value: "0-1"}
  # Check can fill in this limit's default of zero.
  - family: none
    versions: ">=4.9"
    effect: missed-diff
    severity: medium
    compare: .
    when: self.?memoryReservation.orValue(0) == 0 && output.memoryReservation > 0
    property: memoryReservation
    symptom: the program does not set this, and an earlier value is still in force.
    examples:
      bad:
        - {at: memoryReservation, inputs: {name: web, memoryReservation: 0}, outputs: {memoryReservation: 256}}
        - {at: memoryReservation, inputs: {name: web}, outputs: {memoryReservation: 256}}
      good: [{inputs: {name: web}, outputs: {memoryReservation: 0}}]
cause: The provider sends zero or nothing for the limit, which Docker takes to mean no change. Only a refresh shows it.
cure: >-
  Put the limit back in the program, or replace the container. A new container loses the files that are not in a volume.
risks: [replaces-resource, loses-data]
proof: documented
sources:
  - https://github.com/moby/moby/blob/v28.3.3/container/container_unix.go
  - https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container_funcs.go
