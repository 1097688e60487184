title: An instance pool that turns elastic disks off is replaced on every run
effect: phantom-replace
types: [databricks:index/instancePool:InstancePool]
versions: ">=1.44, <1.96"
each: enableElasticDisk
when: self == false
cause: These releases do not send `false`, so Databricks turns the setting on, and a change to it forces a new pool.
cure: >-
  Set `enableElasticDisk: true`, which is what the pool has. To really turn it off, upgrade the provider to 1.96.0 or
  later, which replaces the pool once more.
fix: {set: "true"}
proof: documented
sources: [https://github.com/databricks/terraform-provider-databricks/commit/7dadac0ad919ed333a4f547118b38203133ffbe3]
examples:
  bad:
    - {at: enableElasticDisk, inputs: {instancePoolName: jobs, enableElasticDisk: false}}
  good:
    - inputs: {instancePoolName: jobs, enableElasticDisk: true}
