title: An Aurora cluster whose `storageType` is `aurora` is updated on every run
effect: phantom-update
types: [aws:rds/cluster:Cluster]
versions: ">=6"
table:
  - {each: storageType, when: "self == 'aurora' && !resource.?exists.orValue(false)"}
  - {compare: storageType, when: "self == 'aurora' && empty(output)"}
cause: RDS returns no storage type for Aurora Standard.
cure: Remove `storageType`. The cluster keeps the storage that it has, and a new one gets Aurora Standard.
fix: {remove: true}
proof: documented
sources:
  - https://github.com/boto/botocore/blob/1.43.11/botocore/data/rds/2014-10-31/service-2.json
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/rds/func.resourceClusterFlatten.goindex
examples:
  bad:
    - {at: storageType, inputs: &standard {engine: aurora-postgresql, storageType: aurora}}
    - {at: storageType, inputs: *standard, outputs: {storageType: ""}}
  good:
    - inputs: {engine: aurora-postgresql, storageType: aurora-iopt1}
