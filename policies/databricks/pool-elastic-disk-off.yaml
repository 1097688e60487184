title: An instance pool that turns elastic disks off is replaced on every run
effect: phantom-replace
types: [databricks:index/instancePool:InstancePool]
versions: ">=1.44, <1.96"
table:
  # Azure is known to turn the setting on. On other clouds, only the stored value tells.
  - each: enableElasticDisk
    when: self == false && inputs.nodeTypeId.startsWith('Standard_')
  - compare: enableElasticDisk
    when: self == false && output == true
cause: These releases do not send `false`, so Databricks turns the setting on, and a change to it forces a new pool.
cure: >-
  Set `enableElasticDisk: true`, which is what the pool has. To really turn it off, upgrade the provider to 1.96.0 or
  later, which replaces the pool once more.
fix: {set: "true"}
proof: documented
sources: [https://github.com/databricks/terraform-provider-databricks/commit/7dadac0ad919ed333a4f547118b38203133ffbe3]
examples:
  bad:
    - {at: enableElasticDisk, inputs: {instancePoolName: jobs, nodeTypeId: Standard_F4, enableElasticDisk: false}}
    - {at: enableElasticDisk, inputs: {instancePoolName: jobs, enableElasticDisk: false}, outputs: {enableElasticDisk: true}}
  good:
    - inputs: {instancePoolName: jobs, nodeTypeId: Standard_F4, enableElasticDisk: true}
    - {inputs: {instancePoolName: jobs, nodeTypeId: i3.xlarge, enableElasticDisk: false}, outputs: {}}
