title: A Batch pool whose security rule names source ports is replaced on every run
effect: phantom-replace
types: [azure:batch/pool:Pool]
versions: ">=5.22"
each: networkConfiguration.endpointConfigurations[*].networkSecurityGroupRules[*].sourcePortRanges
when: self.exists(range, range != '*')
cause: The provider never sends the source ports, so Azure stores `*`, and a difference there forces a replacement.
cure: Leave out `sourcePortRanges`. The deployed rule already matches every source port, so check that this is acceptable.
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/batch/batch_pool.go#L1274-L1310
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/batch/batch_pool_resource_test.go#L479
examples:
  bad:
    - at: networkConfiguration.endpointConfigurations[0].networkSecurityGroupRules[0].sourcePortRanges
      inputs: {networkConfiguration: {endpointConfigurations: [{networkSecurityGroupRules: [{access: Allow, sourcePortRanges: [100-200]}]}]}}
  good:
    - inputs: {networkConfiguration: {endpointConfigurations: [{networkSecurityGroupRules: [{access: Allow, sourcePortRanges: ["*"]}]}]}}
    - inputs: {networkConfiguration: {endpointConfigurations: [{networkSecurityGroupRules: [{access: Allow}]}]}}
