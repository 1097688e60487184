title: A new Memorystore instance with `desiredPscAutoConnections` and no cluster mode is replaced on every run
effect: phantom-replace
types: [gcp:memorystore/instance:Instance]
versions: ">=8.33, <9"
each: desiredPscAutoConnections
when: "size(self) > 0 && inputs.mode == 'CLUSTER_DISABLED' && resource.exists == false"
cause: This provider version stores the connections in `desiredAutoCreatedEndpoints`, and removing those forces a replacement.
cure: Upgrade the provider to 9.7.0 or later.
fix: {upgrade: 9.7.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/f2f30a1c2bc0adab99bb88002c1adf7c2ec0332c
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/9cd2e739810434c2b1ec1e252e3311264aef0e74
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/be8862560ce17232bfc6e188a219eb00f1c8cd3d
examples:
  bad:
    - at: desiredPscAutoConnections
      exists: false
      inputs: {mode: CLUSTER_DISABLED, desiredPscAutoConnections: [{network: main, projectId: shop}]}
  good:
    - {exists: false, inputs: {mode: CLUSTER, desiredPscAutoConnections: [{network: main, projectId: shop}]}}
    - inputs: {mode: CLUSTER_DISABLED, desiredAutoCreatedEndpoints: [{network: main, projectId: shop}]}
