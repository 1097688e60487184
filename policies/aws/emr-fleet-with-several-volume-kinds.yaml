title: An instance type of a fleet has several `ebsConfigs`, and gets none of them
effect: missed-diff
symptom: none of these volumes is attached, and no preview shows it.
versions: ">=6"
when: size(self) > 1 && self.exists(config, config != self[0])
table:
  - {types: [aws:emr/cluster:Cluster], each: "*.instanceTypeConfigs[*].ebsConfigs"}
  - {types: [aws:emr/instanceFleet:InstanceFleet], each: "instanceTypeConfigs[*].ebsConfigs"}
cause: The provider sends the volumes only if there is exactly one entry, so the instances get EMR's default storage. It does not compare `ebsConfigs` afterwards.
cure: Use one entry, with `volumesPerInstance` for the number. A deployed fleet gets the volumes only when you replace it or its cluster, which loses the data on its disks.
risks: [loses-data]
proof: reported
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/emr/func.expandInstanceTypeConfigs.goindex
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/emr/func.resourceInstanceTypeHashConfig.goindex
  - https://github.com/hashicorp/terraform-provider-aws/issues/34666
examples:
  bad:
    - {at: "coreInstanceFleet.instanceTypeConfigs[0].ebsConfigs", type: aws:emr/cluster:Cluster, inputs: {coreInstanceFleet: &fleet {instanceTypeConfigs: [{ebsConfigs: [{size: 100, type: gp3}, {size: 500, type: st1}]}]}}}
    - {at: "instanceTypeConfigs[0].ebsConfigs", type: aws:emr/instanceFleet:InstanceFleet, inputs: *fleet}
  good:
    - {type: aws:emr/instanceFleet:InstanceFleet, inputs: {instanceTypeConfigs: [{ebsConfigs: [{size: 100, type: gp3, volumesPerInstance: 2}]}]}}
