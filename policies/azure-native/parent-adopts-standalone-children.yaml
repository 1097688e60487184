title: A network adopts its standalone children on a refresh, then plans to delete them
effect: refresh-drift
versions: ">=1, <2.7"
when: "!(row.list in self)"
cause: This version reads the standalone children into the parent's own list, which the program leaves out.
cure: >-
  Upgrade to a release from July 2025 or later, since earlier ones mend this only in part. If you add `{property}` to
  `ignoreChanges` instead, refresh before every update of the parent, which deletes any child that its state lacks.
fix: {upgrade: 3.29.0}
proof: reported
sources:
  - https://github.com/pulumi/pulumi-azure-native/issues/2368
  - https://github.com/pulumi/pulumi-azure-native/issues/611
  - https://github.com/pulumi/pulumi-azure-native/issues/3049
  - https://github.com/pulumi/pulumi-azure-native/pull/4178
table:
  - types: ["azure-native:network*:VirtualNetwork"]
    property: subnets
    values: {list: subnets}
    rival:
      types: ["azure-native:network*:Subnet"]
      join: [{refers: virtualNetworkName, by: [virtualNetworkName, name]}]
  - types: ["azure-native:network*:NetworkSecurityGroup"]
    property: securityRules
    values: {list: securityRules}
    rival:
      types: ["azure-native:network*:SecurityRule"]
      join: [{refers: networkSecurityGroupName, by: [networkSecurityGroupName, name]}]
  - types: ["azure-native:network*:RouteTable"]
    property: routes
    values: {list: routes}
    rival:
      types: ["azure-native:network*:Route"]
      join: [{refers: routeTableName, by: [routeTableName, name]}]
examples:
  bad:
    - at: subnets
      type: azure-native:network:VirtualNetwork
      inputs: {virtualNetworkName: core}
      others: [{name: apps, type: azure-native:network:Subnet, inputs: {virtualNetworkName: "${subject.name}"}}]
    - at: securityRules
      type: azure-native:network:NetworkSecurityGroup
      inputs: {networkSecurityGroupName: web}
      others: [{name: other, type: azure-native:network:SecurityRule, inputs: {networkSecurityGroupName: "${subject.name}"}}]
    - at: routes
      type: azure-native:network:RouteTable
      inputs: {routeTableName: out}
      others: [{name: other, type: azure-native:network:Route, inputs: {routeTableName: "${subject.name}"}}]
  good:
    - type: azure-native:network:VirtualNetwork
      inputs: {virtualNetworkName: core}
      ignoreChanges: [subnets]
      others: [{name: apps, type: azure-native:network:Subnet, inputs: {virtualNetworkName: "${subject.name}"}}]
    - type: azure-native:network:VirtualNetwork
      version: 3.0.0
      inputs: {virtualNetworkName: core}
      others: [{name: apps, type: azure-native:network:Subnet, inputs: {virtualNetworkName: "${subject.name}"}}]
    - note: the subnet is in another network
      type: azure-native:network:VirtualNetwork
      inputs: {virtualNetworkName: core}
      others: [{name: apps, type: azure-native:network:Subnet, inputs: {virtualNetworkName: edge}}]
