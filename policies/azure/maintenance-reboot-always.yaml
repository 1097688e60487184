title: A maintenance configuration that always reboots is updated on every run
effect: phantom-update
types: [azure:maintenance/configuration:Configuration]
versions: ">=5.31, <5.62"
each: installPatches.reboot
when: self == 'Always'
cause: Azure returns `AlwaysReboot`, which this version stores and does not accept.
cure: Upgrade the provider, and refresh.
fix: {upgrade: 5.62.1}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/24376]
examples:
  bad: [{at: installPatches.reboot, inputs: {installPatches: {reboot: Always}}}]
  good: [{inputs: {installPatches: {reboot: IfRequired}}}]
