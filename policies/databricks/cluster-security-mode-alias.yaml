title: A cluster's access mode is read back under its older name
effect: phantom-update
types: [databricks:index/cluster:Cluster]
versions: ">=1.57, <1.74"
each: dataSecurityMode
when: self in ['DATA_SECURITY_MODE_AUTO', 'DATA_SECURITY_MODE_STANDARD', 'DATA_SECURITY_MODE_DEDICATED']
cause: Databricks returns `SINGLE_USER` or `USER_ISOLATION`, and these releases compare the names as text.
cure: Upgrade the provider to 1.74.0 or later.
fix: {upgrade: 1.74.0}
proof: reported
sources: [https://github.com/databricks/terraform-provider-databricks/issues/4909, https://github.com/databricks/terraform-provider-databricks/commit/736679a49dec7d05128db3421c30d5ea51c3cfe4]
examples:
  bad:
    - {at: dataSecurityMode, inputs: {kind: CLASSIC_PREVIEW, dataSecurityMode: DATA_SECURITY_MODE_DEDICATED}}
  good:
    - inputs: {dataSecurityMode: SINGLE_USER}
