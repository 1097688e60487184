title: A disk whose `type` is a link is replaced on every run
effect: phantom-replace
each: type
when: "self.contains('/diskTypes/')"
cause: The state holds only the name of the disk type, and this provider version does not match a link to it.
table:
  - types: [gcp:compute/disk:Disk]
    versions: "<7.24"
    cure: Write only the name after `diskTypes/`, which is what the state holds, or upgrade the provider to 7.24.0 or later.
    fix: {upgrade: 7.24.0}
  - types: [gcp:compute/regionDisk:RegionDisk]
    cause: The state holds only the name of the disk type, and the provider does not match a link to it.
    cure: Write only the name after `diskTypes/`, which is what the state holds.
    sources:
      - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/compute/resource_compute_region_disk.go#L481-L488
    examples:
      bad: [{at: type, inputs: {type: projects/shop/regions/us-central1/diskTypes/pd-ssd}}]
      good: [{inputs: {type: pd-ssd}}]
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/34bd5dfdf9e958218200fb08c026e9dd3fb931a4
examples:
  bad:
    - at: type
      inputs: {type: projects/shop/zones/us-central1-a/diskTypes/pd-ssd}
  good:
    - inputs: {type: pd-ssd}
