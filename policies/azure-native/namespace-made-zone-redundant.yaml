title: A Service Bus namespace plans to undo Azure's move to zone redundancy
effect: refresh-drift
types: ["azure-native:servicebus*:Namespace"]
versions: ">=2"
compare: zoneRedundant
when: self == false && output == true
symptom: Azure holds true. If it made that change after the last update, a refresh will plan to undo it.
cause: Azure makes namespaces zone redundant by itself. Releases before July 2025 plan a replacement to undo that.
cure: >-
  Add `zoneRedundant` to `ignoreChanges`, and refresh. Do not edit the value on a release from before July 2025, which
  can replace the namespace for it.
fix: {ignore: true}
proof: reported
sources: [https://github.com/pulumi/pulumi-azure-native/pull/4210, https://github.com/pulumi/pulumi-azure-native/issues/4105]
examples:
  bad:
    - at: zoneRedundant
      type: azure-native:servicebus:Namespace
      inputs: {zoneRedundant: false}
      outputs: {zoneRedundant: true}
  good:
    - type: azure-native:servicebus:Namespace
      inputs: {sku: {name: Standard}, zoneRedundant: true}
      outputs: {zoneRedundant: true}
    - type: azure-native:servicebus:Namespace
      inputs: {zoneRedundant: false}
      outputs: {status: Active}
