title: A fleet with a Spot strategy other than `capacity-optimized` is replaced on every run
effect: phantom-replace
versions: ">=6, <6.22"
when: self != 'capacity-optimized'
table:
  - {types: [aws:emr/cluster:Cluster], each: "*.launchSpecifications.spotSpecifications[*].allocationStrategy"}
  - {types: [aws:emr/instanceFleet:InstanceFleet], each: "launchSpecifications.spotSpecifications[*].allocationStrategy"}
cause: This provider version stores `capacity-optimized` whatever strategy EMR reports.
cure: Upgrade the provider to 6.23.0 or later, and refresh before the next update.
proof: documented
sources: [https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/emr/cluster.go]
examples:
  bad:
    - {at: "coreInstanceFleet.launchSpecifications.spotSpecifications[0].allocationStrategy", type: aws:emr/cluster:Cluster, inputs: {coreInstanceFleet: &fleet {launchSpecifications: {spotSpecifications: [{allocationStrategy: price-capacity-optimized}]}}}}
    - {at: "launchSpecifications.spotSpecifications[0].allocationStrategy", type: aws:emr/instanceFleet:InstanceFleet, inputs: *fleet}
  good:
    - {type: aws:emr/instanceFleet:InstanceFleet, inputs: {launchSpecifications: {spotSpecifications: [{allocationStrategy: capacity-optimized}]}}}
