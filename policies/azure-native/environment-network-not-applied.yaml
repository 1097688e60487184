title: A network added to an existing Container Apps environment is never applied
effect: missed-diff
types: ["azure-native:app*:ManagedEnvironment"]
versions: ">=1, <3"
compare: vnetConfiguration
when: >-
  has(self.infrastructureSubnetId) && (output == null
  || self.infrastructureSubnetId.lowerAscii() != output.?infrastructureSubnetId.orValue('').lowerAscii())
ignorable: false
symptom: the update succeeded, but the environment is not in this network.
cause: Azure takes the network only when it creates the environment, and ignores it in an update.
cure: >-
  Replace the environment, and set `replaceOnChanges: ["vnetConfiguration"]` for later edits. Its apps must be created
  again too, and get new addresses.
risks: [replaces-resource, loses-data]
proof: reported
sources: [https://github.com/pulumi/pulumi-azure-native/issues/2577]
examples:
  bad:
    - at: vnetConfiguration
      type: azure-native:app:ManagedEnvironment
      inputs:
        vnetConfiguration:
          infrastructureSubnetId: /subscriptions/0/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/core/subnets/apps
      outputs: {vnetConfiguration: null}
  good:
    - type: azure-native:app:ManagedEnvironment
      inputs:
        vnetConfiguration:
          infrastructureSubnetId: /subscriptions/0/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/core/subnets/apps
      outputs: {provisioningState: Succeeded}
    - type: azure-native:app:ManagedEnvironment
      inputs: {zoneRedundant: false}
      outputs: {provisioningState: Succeeded}
