title: A service perimeter whose `spec` or `status` holds only empty lists is updated on every run
effect: phantom-update
types: [gcp:accesscontextmanager/servicePerimeter:ServicePerimeter]
when: has(self.resources) && !self.exists(name, isSet(self[name]))
# Standalone resources may fill the block, and such programs ignore this list.
property: resources
table:
  - each: spec
  - each: status
cause: The provider reads a block with nothing in it as no block, and then plans to add it.
cure: Leave out the block around `{property}` while it is empty. If standalone resources fill it, keep it and ignore the lists that they own.
proof: reported
sources:
  - https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/1176
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/accesscontextmanager/resource_access_context_manager_service_perimeter.go
examples:
  bad:
    - {at: spec.resources, inputs: {perimeterType: PERIMETER_TYPE_BRIDGE, spec: {resources: []}, status: {resources: [projects/1]}}}
    - {at: status.resources, inputs: {spec: {resources: [projects/1]}, status: {resources: [], accessLevels: []}}}
  good:
    - inputs: {status: {resources: [], restrictedServices: [storage.googleapis.com]}}
    - {inputs: {status: {resources: []}}, ignoreChanges: [status.resources]}
