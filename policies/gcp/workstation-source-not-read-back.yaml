title: A workstation that is cloned from another is replaced on every run
effect: phantom-replace
types: [gcp:workstations/workstation:Workstation]
versions: <9.5
each: sourceWorkstation
when: self != ''
cause: This provider version reads the source under a wrong name, and it cannot be changed in place.
cure: >-
  Upgrade the provider to 9.5.0 or later, and refresh. If the outputs still lack `sourceWorkstation`, put it in
  `ignoreChanges`, or the next update replaces the workstation once more.
risks: [replaces-resource]
fix: {upgrade: 9.5.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/d4b8be1872f34fcff8e2b4aec3d6d8942da92037]
examples:
  bad:
    - at: sourceWorkstation
      inputs: {sourceWorkstation: projects/shop/locations/us-east1/workstationClusters/dev/workstationConfigs/base/workstations/one}
  good:
    - {inputs: {workstationId: two}}
