title: A cluster's list of capacity providers leaves out one for Managed Instances
effect: refresh-drift
types: [aws:ecs/clusterCapacityProviders:ClusterCapacityProviders]
versions: ">=7.8"
when: "!hasUnknown(self.?capacityProviders.orValue([]))"
property: capacityProviders
rival:
  types: [aws:ecs/capacityProvider:CapacityProvider]
  when: has(self.managedInstancesProvider) && has(self.cluster)
  join: [{same: clusterName, rival: cluster}]
  pair: "!(rival.name in items(self.?capacityProviders))"
cause: ECS adds a provider for Managed Instances to its cluster by itself, and this resource plans to remove whatever it does not list.
cure: Add the capacity provider's `name` to `capacityProviders`. ECS refuses the name until the capacity provider is active.
risks: [breaks-fresh-deployment]
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/46346
  - https://github.com/hashicorp/terraform-provider-aws/issues/45693
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ecs/func.resourceClusterCapacityProvidersRead.goindex
examples:
  bad:
    - at: capacityProviders
      inputs: {clusterName: apps, capacityProviders: [FARGATE]}
      others: &managed
        - {name: managed, type: aws:ecs/capacityProvider:CapacityProvider, inputs: {name: managed, cluster: apps, managedInstancesProvider: {propagateTags: NONE}}}
  good:
    - {inputs: {clusterName: apps, capacityProviders: [FARGATE, managed]}, others: *managed}
    - {inputs: {clusterName: batch, capacityProviders: [FARGATE]}, others: *managed}
