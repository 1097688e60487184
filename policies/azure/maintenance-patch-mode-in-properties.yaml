title: A maintenance configuration with `InGuestPatchMode` among its `properties` is updated on every run
effect: phantom-update
types: [azure:maintenance/configuration:Configuration]
versions: ">=5.31"
each: properties.InGuestPatchMode
cause: The provider reads this key into `inGuestUserPatchMode`, and drops it from `properties`.
cure: Move the value to `inGuestUserPatchMode`.
when: "true"
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/maintenance/maintenance_configuration_resource.go#L392-L396"]
examples:
  bad: [{at: properties.InGuestPatchMode, inputs: {scope: InGuestPatch, properties: {InGuestPatchMode: User}}}]
  good: [{inputs: {scope: InGuestPatch, inGuestUserPatchMode: User}}]
