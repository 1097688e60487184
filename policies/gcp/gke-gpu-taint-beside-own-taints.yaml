title: A GPU node pool with taints of its own is replaced on every run
effect: phantom-replace
types: [gcp:container/nodePool:NodePool]
versions: "<7"
compare: nodeConfig.taints
when: >-
  size(self) > 0 && !self.exists(taint, taint.key == 'nvidia.com/gpu')
  && output.exists(taint, taint.key == 'nvidia.com/gpu')
cause: GKE adds a taint to GPU nodes, and this provider version owns the whole list and cannot change it in place.
cure: >-
  Put `nodeConfig.taints` in `ignoreChanges`, which also hides later edits of it. An upgrade to 7.0.0 cures only new
  pools, since the provider goes on managing every taint that the state holds.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/7928
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/guides/version_5_upgrade.html.markdown
examples:
  bad:
    - at: nodeConfig.taints
      version: 6.67.0
      inputs: &tainted {nodeConfig: {taints: [{key: team, value: ml, effect: NO_SCHEDULE}]}}
      outputs:
        nodeConfig:
          taints: [{key: team, value: ml, effect: NO_SCHEDULE}, {key: nvidia.com/gpu, value: present, effect: NO_SCHEDULE}]
  good:
    - {version: 6.67.0, inputs: *tainted, outputs: *tainted}
    - note: The program lists the GPU taint itself.
      version: 6.67.0
      inputs: &gpu {nodeConfig: {taints: [{key: nvidia.com/gpu, value: present, effect: NO_SCHEDULE}]}}
      outputs: *gpu
