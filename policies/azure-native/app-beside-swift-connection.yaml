title: A web app plans to leave the subnet that a swift connection joined it to
effect: refresh-drift
versions: ">=2"
when: "!has(self.virtualNetworkSubnetId)"
property: virtualNetworkSubnetId
cause: A refresh copies the connection's subnet into the app's inputs, and the next run plans to remove it.
cure: >-
  Add `virtualNetworkSubnetId` to the app's `ignoreChanges`, and refresh before you update the app. Or set it on the
  app, and drop the connection from the program and with `pulumi state delete`, since a real deletion disconnects the app.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/pulumi/pulumi-azure-native/issues/4231
  - https://github.com/pulumi/pulumi-azure-native/pull/3419
table:
  - types: ["azure-native:web*:WebApp"]
    rival: {types: ["azure-native:web*:WebAppSwiftVirtualNetworkConnection"], join: [{refers: name}]}
  - types: ["azure-native:web*:WebAppSlot"]
    rival:
      types: ["azure-native:web*:WebAppSwiftVirtualNetworkConnectionSlot"]
      join: [{same: name}, {refers: slot, by: [slot]}]
examples:
  bad:
    - at: virtualNetworkSubnetId
      type: azure-native:web:WebApp
      inputs: {name: orders}
      others:
        - {name: link, type: azure-native:web:WebAppSwiftVirtualNetworkConnection, inputs: {name: "${subject.name}"}}
    - at: virtualNetworkSubnetId
      type: azure-native:web:WebAppSlot
      inputs: {name: orders, slot: staging}
      others: [{name: other, type: azure-native:web:WebAppSwiftVirtualNetworkConnectionSlot, inputs: {name: orders, slot: staging}}]
  good:
    - type: azure-native:web:WebApp
      inputs: {name: orders, virtualNetworkSubnetId: "${unknown}"}
    - type: azure-native:web:WebApp
      inputs: {name: orders}
      ignoreChanges: [virtualNetworkSubnetId]
      others:
        - {name: link, type: azure-native:web:WebAppSwiftVirtualNetworkConnection, inputs: {name: "${subject.name}"}}
    - note: the connection joins another app
      type: azure-native:web:WebApp
      inputs: {name: orders}
      others:
        - {name: link, type: azure-native:web:WebAppSwiftVirtualNetworkConnection, inputs: {name: billing}}
