title: A disk made from an Ubuntu LTS family that names its architecture is replaced on every run
effect: phantom-replace
versions: <7.29
when: self.matches('(^|ubuntu-os-cloud/(.*/)?)ubuntu-(minimal-)?[0-9]{4}-lts-amd64$')
table:
  - {types: [gcp:compute/instance:Instance], each: bootDisk.initializeParams.image}
  - {types: [gcp:compute/disk:Disk], each: image}
  - types: [gcp:compute/instance:Instance]
    versions: <6.34
    each: bootDisk.initializeParams.image
    when: &arm self.matches('(^|ubuntu-os-cloud/(.*/)?)ubuntu-(minimal-)?[0-9]{4}-lts-arm64$')
    cure: Upgrade the provider to 6.34.0 or later.
    fix: {upgrade: 6.34.0}
    sources: &armFix [https://github.com/hashicorp/terraform-provider-google-beta/commit/594984d35faba191955c1a1022ec4f8fb5febf3d]
    examples:
      bad:
        - {at: bootDisk.initializeParams.image, inputs: {bootDisk: {initializeParams: {image: ubuntu-os-cloud/ubuntu-2204-lts-arm64}}}}
  - types: [gcp:compute/disk:Disk]
    versions: <6.34
    each: image
    when: *arm
    cure: Upgrade the provider to 6.34.0 or later.
    fix: {upgrade: 6.34.0}
    sources: *armFix
    examples:
      bad:
        - {at: image, inputs: {image: ubuntu-os-cloud/ubuntu-2204-lts-arm64}}
cause: The state holds the image, and this provider version does not know that it belongs to the family.
cure: Upgrade the provider to 7.29.0 or later.
fix: {upgrade: 7.29.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/3f95c3c7dba5c7fc0e2bc9f4bf600413fdd88597]
examples:
  bad:
    - at: bootDisk.initializeParams.image
      type: gcp:compute/instance:Instance
      version: 7.28.0
      inputs: {bootDisk: {initializeParams: {image: ubuntu-os-cloud/ubuntu-2404-lts-amd64}}}
    - {at: image, type: gcp:compute/disk:Disk, version: 7.28.0, inputs: {image: ubuntu-minimal-2404-lts-amd64}}
  good:
    - {type: gcp:compute/disk:Disk, version: 7.28.0, inputs: {image: projects/shop/global/images/ubuntu-2404-lts-amd64}}
    - {type: gcp:compute/disk:Disk, version: 7.28.0, inputs: {image: ubuntu-os-cloud/ubuntu-2204-lts}}
    - {type: gcp:compute/disk:Disk, version: 7.28.0, inputs: {image: ubuntu-os-cloud/ubuntu-2404-lts-arm64}}
    - {type: gcp:compute/disk:Disk, version: 7.29.0, inputs: {image: ubuntu-os-cloud/ubuntu-2404-lts-amd64}}
