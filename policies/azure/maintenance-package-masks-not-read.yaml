title: The Linux package masks of a maintenance configuration are planned on every run
effect: phantom-update
types: [azure:maintenance/configuration:Configuration]
each: installPatches.linuxes[*].*
fix: {upgrade: 5.47.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/22555, https://github.com/hashicorp/terraform-provider-azurerm/pull/22671]
table:
  - versions: ">=5.31, <5.46"
    when: key.startsWith('packageNamesMaskTo') && !empty(self)
    cause: This version never sends the masks.
    cure: Upgrade the provider. The masks then take effect.
    examples:
      bad: [{at: "installPatches.linuxes[0].packageNamesMaskToExcludes", inputs: {installPatches: {linuxes: [{packageNamesMaskToExcludes: [kernel*]}]}}}]
      good: [{inputs: {installPatches: {linuxes: [{classificationsToIncludes: [Security]}]}}}]
  - versions: ">=5.46, <5.47"
    when: key.startsWith('packageNamesMaskTo') && !empty(self)
    cause: This version swaps the masks to include and to exclude when it reads them.
    cure: Upgrade the provider.
    examples:
      bad: [{at: "installPatches.linuxes[0].packageNamesMaskToIncludes", inputs: {installPatches: {linuxes: [{packageNamesMaskToIncludes: [openssl]}]}}}]
      good: [{version: 5.47.0, inputs: {installPatches: {linuxes: [{packageNamesMaskToIncludes: [openssl]}]}}}]
