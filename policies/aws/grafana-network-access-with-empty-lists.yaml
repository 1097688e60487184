title: A workspace whose `networkAccessControl` lists nothing is updated on every run
effect: phantom-update
types: [aws:grafana/workspace:Workspace]
versions: ">=7"
each: networkAccessControl
when: size(self.prefixListIds) == 0 && size(self.vpceIds) == 0
cause: The provider reads two empty lists as no block at all, and then plans to add the program's block.
cure: >-
  List the prefix lists or endpoints that may reach the workspace. Two empty lists shut everyone out, and a workspace
  that is created without the block is open to every network.
risks: [widens-access]
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/45255
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/grafana/func.flattenNetworkAccessControl.goindex
examples:
  bad:
    - {at: networkAccessControl, inputs: {networkAccessControl: {prefixListIds: [], vpceIds: []}}}
  good:
    - {inputs: {networkAccessControl: {prefixListIds: [], vpceIds: [vpce-01]}}}
