title: A flex-start node pool with `upgradeSettings` is updated on every run
effect: phantom-update
types: [gcp:container/nodePool:NodePool]
table:
  - each: upgradeSettings
    when: inputs.nodeConfig.flexStart == true && self.strategy != 'SHORT_LIVED'
  # Queued provisioning brings the strategy only on newer GKE versions.
  - compare: upgradeSettings
    when: output.strategy == 'SHORT_LIVED' && self.strategy != 'SHORT_LIVED'
cause: GKE gives such a pool the strategy `SHORT_LIVED`, which the provider does not accept as an input. The block's `strategy` defaults to `SURGE`.
cure: Remove `upgradeSettings`. The pool keeps the settings that GKE chose.
fix: {remove: true}
proof: reported
sources:
  - https://github.com/crossplane-contrib/provider-upjet-gcp/issues/1028
  - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/pull/2352
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/container/resource_container_node_pool.go#L467
examples:
  bad:
    - {at: upgradeSettings, inputs: {nodeConfig: {flexStart: true}, upgradeSettings: {strategy: SURGE, maxSurge: 1}}}
    - at: upgradeSettings
      inputs: {queuedProvisioning: {enabled: true}, upgradeSettings: {strategy: SURGE, maxSurge: 1}}
      outputs: {upgradeSettings: {strategy: SHORT_LIVED, maxSurge: 0}}
  good:
    - inputs: {nodeConfig: {flexStart: true}}
    - inputs: {nodeConfig: {flexStart: false}, upgradeSettings: {strategy: SURGE, maxSurge: 1}}
