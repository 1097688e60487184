title: A managed instance group of size zero removes the instances that per-instance configurations add
effect: refresh-drift
when: self.targetSize == 0
property: targetSize
table:
  - types: [gcp:compute/instanceGroupManager:InstanceGroupManager]
    rival: {types: ['gcp:compute/perInstanceConfig:PerInstanceConfig'], join: [{refers: instanceGroupManager}]}
    examples:
      bad:
        - at: targetSize
          inputs: {name: workers, targetSize: 0}
          others: [{name: other, type: 'gcp:compute/perInstanceConfig:PerInstanceConfig', inputs: {instanceGroupManager: '${subject.name}', name: one}}]
      good:
        - inputs: {name: workers}
          others: [{name: other, type: 'gcp:compute/perInstanceConfig:PerInstanceConfig', inputs: {instanceGroupManager: '${subject.name}', name: one}}]
        - inputs: {name: workers, targetSize: 0}
  - types: [gcp:compute/regionInstanceGroupManager:RegionInstanceGroupManager]
    rival: {types: ['gcp:compute/regionPerInstanceConfig:RegionPerInstanceConfig'], join: [{refers: regionInstanceGroupManager}]}
    examples:
      bad:
        - at: targetSize
          inputs: {name: workers, targetSize: 0}
          others: [{name: other, type: 'gcp:compute/regionPerInstanceConfig:RegionPerInstanceConfig', inputs: {regionInstanceGroupManager: '${subject.name}', name: one}}]
      good:
        - inputs: {name: workers}
          others: [{name: other, type: 'gcp:compute/regionPerInstanceConfig:RegionPerInstanceConfig', inputs: {regionInstanceGroupManager: '${subject.name}', name: one}}]
        - inputs: {name: workers, targetSize: 0}
cause: Each configuration creates an instance and raises the group's size, and after a refresh the provider plans to set it back.
cure: Remove `targetSize`. The group then keeps the size that it has.
fix: {remove: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/20662
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/compute/resource_compute_per_instance_config.go#L394
