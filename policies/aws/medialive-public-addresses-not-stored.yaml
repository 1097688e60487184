title: A MediaLive channel with `publicAddressAllocationIds` is updated on every run
effect: phantom-update
types: [aws:medialive/channel:Channel]
versions: ">=6"
each: vpc.publicAddressAllocationIds
when: size(self) > 0
cause: The provider neither sends these addresses nor reads them back.
cure: Pass an empty list, since the channel does not get the addresses anyway.
fix: {set: "[]"}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/medialive/func.flattenChannelVPC.goindex, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/medialive/func.expandChannelVPC.goindex]
examples:
  bad: [{at: vpc.publicAddressAllocationIds, inputs: {vpc: {subnetIds: [subnet-01], publicAddressAllocationIds: [eipalloc-01]}}}]
  good: [{inputs: {vpc: {subnetIds: [subnet-01], publicAddressAllocationIds: []}}}]
