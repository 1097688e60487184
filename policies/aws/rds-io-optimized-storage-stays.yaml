title: A cluster stays on I/O-Optimized storage while `storageType` is absent or empty
effect: missed-diff
types: [aws:rds/cluster:Cluster]
versions: ">=6"
compare: .
when: empty(self.?storageType) && output.storageType == 'aurora-iopt1'
property: storageType
symptom: the cluster is on I/O-Optimized storage, which the program does not ask for, and no change is planned.
cause: The provider takes an absent or empty storage type to mean whatever the cluster has, whether the program once set it or the cluster was switched outside Pulumi.
cure: To return to Aurora Standard, deploy once with `storageType` set to `aurora`. To stay, set it to `aurora-iopt1`.
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/41825, https://github.com/hashicorp/terraform-provider-aws/pull/41711]
examples:
  bad:
    - {at: storageType, inputs: {engine: aurora-mysql, storageType: ""}, outputs: {storageType: aurora-iopt1}}
  good:
    - {inputs: {engine: aurora-mysql, storageType: aurora-iopt1}, outputs: {}}
    - {inputs: {engine: aurora-mysql}, outputs: {storageType: ""}}
