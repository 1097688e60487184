title: A Spot instance or template with no termination action changes on every run
effect: phantom-update
each: scheduling
when: self.provisioningModel == 'SPOT' && empty(self.?instanceTerminationAction)
property: instanceTerminationAction
table:
  - {types: [gcp:compute/instance:Instance], versions: ">=6.33"}
  - types: [gcp:compute/instanceTemplate:InstanceTemplate, gcp:compute/regionInstanceTemplate:RegionInstanceTemplate]
    versions: ">=6.36"
    effect: phantom-replace
cause: Compute Engine sets the action to `STOP`, and the provider plans to remove it.
cure: Set `instanceTerminationAction` to `STOP`, which is in force already. `DELETE` replaces a template, and deletes an instance when it is preempted.
fix: {set: "'STOP'", safe: true}
proof: reported
sources:
  - https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/pull/778
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/compute/resource_compute_instance.go
examples:
  bad:
    - at: scheduling.instanceTerminationAction
      type: gcp:compute/instanceTemplate:InstanceTemplate
      inputs: {machineType: e2-small, scheduling: {provisioningModel: SPOT, preemptible: true, automaticRestart: false}}
    - at: scheduling.instanceTerminationAction
      type: gcp:compute/instance:Instance
      inputs: {scheduling: {provisioningModel: SPOT}}
  good:
    - type: gcp:compute/instance:Instance
      inputs: {machineType: e2-small, scheduling: {provisioningModel: SPOT, preemptible: true, instanceTerminationAction: STOP}}
    - type: gcp:compute/instance:Instance
      inputs: {machineType: e2-small, scheduling: {preemptible: true, automaticRestart: false}}
