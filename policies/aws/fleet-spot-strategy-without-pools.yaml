title: An EC2 Fleet with a capacity-optimized Spot strategy is replaced on every run
effect: phantom-replace
types: [aws:ec2/fleet:Fleet]
each: spotOptions
when: self.allocationStrategy.contains('capacity-optimized')
property: instancePoolsToUseCount
cause: EC2 returns no pool count for this strategy. The provider reads it as 0 and compares it with its default of 1.
cure: Add `{property}` to `ignoreChanges`, since the count has no effect with this strategy. Keep the fleet out of refreshes, which can copy the stored 0 into its inputs, where the provider rejects it.
fix: {ignore: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/43176, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.flattenSpotOptions.goindex]
examples:
  bad:
    - {at: spotOptions.instancePoolsToUseCount, inputs: {spotOptions: {allocationStrategy: price-capacity-optimized, instancePoolsToUseCount: 1}}}
  good:
    - inputs: {spotOptions: {allocationStrategy: diversified, instancePoolsToUseCount: 1}}
    - inputs: {spotOptions: {allocationStrategy: lowestPrice, instancePoolsToUseCount: 2}}
