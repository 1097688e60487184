title: A cluster that scales by itself also sets its size
effect: refresh-drift
types: [mongodbatlas:index/advancedCluster:AdvancedCluster]
table:
  - each: replicationSpecs[*].regionConfigs[*]
    when: >-
      self.autoScaling.computeEnabled && has(self.electableSpecs.instanceSize) &&
      !inputs.?useEffectiveFields.orValue(false) && (isSet(self.autoScaling.?computeScaleDownEnabled) ||
      self.autoScaling.?computeMaxInstanceSize.orValue('') != self.electableSpecs.instanceSize)
    property: electableSpecs.instanceSize
  - each: replicationSpecs[*].regionConfigs[*]
    when: >-
      self.autoScaling.diskGbEnabled && has(self.electableSpecs.diskSizeGb) &&
      !inputs.?useEffectiveFields.orValue(false)
    property: electableSpecs.diskSizeGb
  - types: [mongodbatlas:index/cluster:Cluster]
    each: providerInstanceSizeName
    when: >-
      inputs.autoScalingComputeEnabled && (isSet(inputs.?autoScalingComputeScaleDownEnabled) ||
      inputs.?providerAutoScalingComputeMaxInstanceSize.orValue('') != self)
  - types: [mongodbatlas:index/cluster:Cluster]
    each: diskSizeGb
    when: inputs.autoScalingDiskGbEnabled && inputs.?providerName.orValue('') != 'TENANT'
symptom: once Atlas has scaled the cluster, a refresh will plan the old size back.
cause: The provider reads the cluster's present size, and compares it with the program's.
cure: >-
  Add `{property}` to `ignoreChanges`, except while you resize the cluster yourself. Refresh before any other edit,
  which can otherwise send the stored size and undo the scaling.
fix: {ignore: true}
proof: documented
sources:
  - https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/docs/resources/advanced_cluster.md?plain=1#L860
  - https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/docs/resources/cluster.md?plain=1#L296
examples:
  bad:
    - at: replicationSpecs[0].regionConfigs[0].electableSpecs.instanceSize
      inputs:
        replicationSpecs:
          - {regionConfigs: [{autoScaling: {computeEnabled: true}, electableSpecs: {instanceSize: M10}}]}
    - at: replicationSpecs[0].regionConfigs[0].electableSpecs.diskSizeGb
      inputs:
        replicationSpecs: [{regionConfigs: [{autoScaling: {diskGbEnabled: true}, electableSpecs: {diskSizeGb: 20}}]}]
    - at: providerInstanceSizeName
      type: mongodbatlas:index/cluster:Cluster
      inputs: {providerInstanceSizeName: M10, autoScalingComputeEnabled: true}
    - at: diskSizeGb
      type: mongodbatlas:index/cluster:Cluster
      inputs: {diskSizeGb: 20, autoScalingDiskGbEnabled: true}
  good:
    - inputs:
        useEffectiveFields: true
        replicationSpecs:
          - {regionConfigs: [{autoScaling: {computeEnabled: true}, electableSpecs: {instanceSize: M10}}]}
    - inputs:
        replicationSpecs:
          - {regionConfigs: [{autoScaling: {computeEnabled: false}, electableSpecs: {instanceSize: M10}}]}
    - note: Atlas does not scale the disk of a shared cluster.
      type: mongodbatlas:index/cluster:Cluster
      inputs: {providerName: TENANT, diskSizeGb: 2, autoScalingDiskGbEnabled: true}
    - note: The cluster has its largest size, and may not shrink.
      type: mongodbatlas:index/cluster:Cluster
      inputs: {providerInstanceSizeName: M30, autoScalingComputeEnabled: true, providerAutoScalingComputeMaxInstanceSize: M30}
