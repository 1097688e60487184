title: A workspace whose `networkAccessControl` lists nothing is updated on every run
effect: phantom-update
types: [aws:grafana/workspace:Workspace]
versions: ">=7.20"
each: networkAccessControl
when: size(self.prefixListIds) == 0 && size(self.vpceIds) == 0
cause: The provider sends two empty lists as no restriction, which leaves the workspace open to every network, and then plans to add the block again.
cure: To restrict the workspace, list the prefix lists or endpoints that may reach it. If it is meant to be open, remove `networkAccessControl`.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/grafana/func.expandNetworkAccessControl.goindex
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/grafana/func.flattenNetworkAccessControl.goindex
examples:
  bad:
    - {at: networkAccessControl, inputs: {networkAccessControl: {prefixListIds: [], vpceIds: []}}}
  good:
    - {inputs: {networkAccessControl: {prefixListIds: [], vpceIds: [vpce-01]}}}
