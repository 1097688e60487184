title: A cluster's `clusterType` disagrees with its `numberOfNodes`
effect: phantom-update
types: [aws:redshift/cluster:Cluster]
each: clusterType
when: >-
  self in ['single-node', 'multi-node'] && (self == 'multi-node') != (inputs.numberOfNodes > 1)
  && !inputs.?multiAz.orValue(false) && !has(inputs.snapshotIdentifier) && !has(inputs.snapshotArn)
cause: The provider derives the type from `numberOfNodes`, which is 1 by default, and never sends `clusterType`.
cure: Remove `clusterType`, and choose the size with `numberOfNodes` alone.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/redshift/func.resourceClusterCreate.goindex, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/redshift/func.resourceClusterRead.goindex]
examples:
  bad:
    - {at: clusterType, inputs: {clusterType: multi-node, numberOfNodes: 1}}
    - {at: clusterType, inputs: {clusterType: single-node, numberOfNodes: 2}}
  good:
    - inputs: {clusterType: multi-node, numberOfNodes: 2}
    - inputs: {clusterType: single-node, numberOfNodes: 1}
