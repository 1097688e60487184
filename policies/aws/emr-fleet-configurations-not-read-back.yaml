title: An instance type of a fleet has `configurations`, which the provider does not read back
effect: refresh-drift
severity: high
symptom: this resource will be replaced after every refresh.
versions: ">=7"
when: "!empty(self)"
table:
  - {types: [aws:emr/cluster:Cluster], each: "*.instanceTypeConfigs[*].configurations"}
  - {types: [aws:emr/instanceFleet:InstanceFleet], each: "instanceTypeConfigs[*].configurations"}
cause: The provider leaves the configurations out when it reads the fleet, and adding them forces a replacement.
cure: Add the fleet's `instanceTypeConfigs` to `ignoreChanges`. Later edits of its instance types are then ignored too.
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/emr/func.flattenInstanceTypeSpecifications.goindex]
examples:
  bad:
    - {at: "coreInstanceFleet.instanceTypeConfigs[0].configurations", type: aws:emr/cluster:Cluster, inputs: {coreInstanceFleet: &fleet {instanceTypeConfigs: [{instanceType: m5.xlarge, configurations: [{classification: yarn-site}]}]}}}
    - {at: "instanceTypeConfigs[0].configurations", type: aws:emr/instanceFleet:InstanceFleet, inputs: *fleet}
  good:
    - {type: aws:emr/instanceFleet:InstanceFleet, inputs: {instanceTypeConfigs: [{instanceType: m5.xlarge}]}}
