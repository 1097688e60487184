title: A subnetwork that lists its secondary ranges plans to remove those that GKE adds
effect: refresh-drift
types: [gcp:compute/subnetwork:Subnetwork]
property: secondaryIpRanges
table:
  - when: "!empty(self.?secondaryIpRanges)"
    rival:
      types: [gcp:container/cluster:Cluster]
      when: >-
        !has(self.ipAllocationPolicy) && self.?enableAutopilot.orValue(false)
        || has(self.ipAllocationPolicy) && !has(self.ipAllocationPolicy.clusterSecondaryRangeName)
      join: [{refers: subnetwork}]
      # A program may have copied the ranges that GKE made into its list.
      pair: "!self.secondaryIpRanges.exists(range, range.rangeName.startsWith('gke-'))"
  - compare: "."
    when: >-
      size(self.secondaryIpRanges) > 0 && output.secondaryIpRanges.exists(stored, stored.rangeName.startsWith('gke-')
      && !self.secondaryIpRanges.exists(range, range.rangeName == stored.rangeName))
cause: A cluster that names no range for its pods adds one to the subnetwork, and `secondaryIpRanges` owns the whole list.
cure: >-
  Put `secondaryIpRanges` in `ignoreChanges`, which also hides your later edits to it. A new cluster can instead name a
  listed range in `ipAllocationPolicy.clusterSecondaryRangeName`, but doing so replaces a deployed cluster.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/13846
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/compute/resource_compute_subnetwork.go#L1995
examples:
  bad:
    - at: secondaryIpRanges
      inputs: &subnet {name: nodes, secondaryIpRanges: [{rangeName: pods, ipCidrRange: 10.4.0.0/14}]}
      others:
        - {name: cluster, type: gcp:container/cluster:Cluster, inputs: {subnetwork: "${subject.id}", enableAutopilot: true}}
    - at: secondaryIpRanges
      inputs: *subnet
      outputs:
        secondaryIpRanges: [{rangeName: pods, ipCidrRange: 10.4.0.0/14}, {rangeName: gke-main-pods-1a2b3c4d, ipCidrRange: 10.8.0.0/14}]
  good:
    - inputs: *subnet
      others:
        - name: cluster
          type: gcp:container/cluster:Cluster
          inputs: {subnetwork: "${subject.id}", ipAllocationPolicy: {clusterSecondaryRangeName: pods}}
    - inputs: {name: nodes}
      others:
        - {name: cluster, type: gcp:container/cluster:Cluster, inputs: {subnetwork: "${subject.id}", enableAutopilot: true}}
    - {inputs: *subnet, outputs: {}}
