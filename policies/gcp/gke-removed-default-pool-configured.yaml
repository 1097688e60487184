title: A cluster that configures its default node pool and also removes it is replaced
effect: phantom-replace
types: [gcp:container/cluster:Cluster]
table:
  # The cluster reports the settings of whichever pool comes first, so one with the same settings hides the fault.
  # Only a new pool of a new cluster is judged, since any other may not be the first.
  - each: nodeConfig
    when: inputs.removeDefaultNodePool && !resource.?exists.orValue(false)
    rival:
      types: [gcp:container/nodePool:NodePool]
      when: "!has(outputs.instanceGroupUrls) || unknown(outputs.instanceGroupUrls)"
      join: [{refers: cluster}]
      pair: "!same(self, rival.?nodeConfig.orValue({}))"
    cure: &move >-
      Put `nodeConfig` in `ignoreChanges`, or remove it if the default pool can start without it. The settings belong on
      a `NodePool`, but adding them to a deployed pool can replace it.
    sources: &reports
      - https://github.com/hashicorp/terraform-provider-google/issues/2115
      - https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/1275
  - compare: nodeConfig
    when: inputs.removeDefaultNodePool && !empty(self) && empty(output)
    cure: *move
    sources: *reports
  - each: nodePools
    when: inputs.removeDefaultNodePool && self.exists(pool, pool.name == 'default-pool')
    cure: Drop the inline pool, and manage each pool as a `NodePool`. Give `initialNodeCount` to a new cluster only, since a change to it replaces the cluster.
cause: With the default pool gone, the cluster no longer reports these settings, and they cannot be changed in place.
cure: Manage each pool as a `NodePool`.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/13871
  - https://github.com/hashicorp/terraform-provider-google/issues/3409
examples:
  bad:
    - at: nodeConfig
      inputs: {removeDefaultNodePool: true, initialNodeCount: 1, nodeConfig: {oauthScopes: [cloud-platform]}}
      others:
        - {name: workers, type: gcp:container/nodePool:NodePool, inputs: {cluster: "${subject.id}", nodeConfig: {oauthScopes: [monitoring]}}}
    - at: nodeConfig
      inputs: {removeDefaultNodePool: true, initialNodeCount: 1, nodeConfig: {serviceAccount: nodes@shop.iam.gserviceaccount.com}}
      outputs: {nodeConfig: null}
    - at: nodePools
      inputs: {removeDefaultNodePool: true, nodePools: [{name: default-pool}]}
  good:
    - inputs: {removeDefaultNodePool: true, initialNodeCount: 1}
    - inputs: {removeDefaultNodePool: true, initialNodeCount: 1, nodeConfig: {serviceAccount: nodes@shop.iam.gserviceaccount.com}}
      ignoreChanges: [nodeConfig]
    - inputs: {initialNodeCount: 1, nodeConfig: {machineType: e2-medium}}
    - note: The cluster reports the other pool's settings, which are the same.
      inputs: {removeDefaultNodePool: true, initialNodeCount: 1, nodeConfig: {serviceAccount: nodes@shop.iam.gserviceaccount.com}}
      outputs: {}
      others:
        - name: workers
          type: gcp:container/nodePool:NodePool
          inputs: {cluster: "${subject.id}", nodeConfig: {serviceAccount: nodes@shop.iam.gserviceaccount.com, machineType: e2-medium}}
    - note: A deployed cluster gains a pool.
      inputs: {removeDefaultNodePool: true, initialNodeCount: 1, nodeConfig: {machineType: e2-medium}}
      outputs: {}
      others:
        - {name: batch, type: gcp:container/nodePool:NodePool, inputs: {cluster: "${subject.id}", nodeConfig: {machineType: n2-highmem-8}}}
    - note: A second pool has settings of its own.
      inputs: {removeDefaultNodePool: true, initialNodeCount: 1, nodeConfig: {machineType: e2-medium}}
      outputs: {}
      others:
        - name: workers
          type: gcp:container/nodePool:NodePool
          inputs: {cluster: "${subject.id}", nodeConfig: {machineType: e2-medium}}
          outputs: {instanceGroupUrls: [workers]}
        - name: batch
          type: gcp:container/nodePool:NodePool
          inputs: {cluster: "${subject.id}", nodeConfig: {machineType: n2-highmem-8}}
          outputs: {instanceGroupUrls: [batch]}
