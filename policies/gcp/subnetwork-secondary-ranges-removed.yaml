title: Emptying a subnetwork's list of secondary ranges is never planned
effect: missed-diff
types: [gcp:compute/subnetwork:Subnetwork]
# Earlier releases accept an empty list as a value.
versions: ">=8"
compare: .
# A program with no list may leave the ranges to GKE, which does not always name them `gke-`.
when: >-
  size(self.secondaryIpRanges) == 0 && !self.?sendSecondaryIpRangeIfEmpty.orValue(false)
  && output.secondaryIpRanges.exists(range, !range.rangeName.startsWith('gke-'))
property: secondaryIpRanges
symptom: the subnetwork still has secondary ranges, and no update will remove them.
cause: The provider takes an empty list to mean that the API decides.
cure: Set `sendSecondaryIpRangeIfEmpty` to remove all of the ranges, including any that a cluster added, or list them to keep them.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/compute_subnetwork.html.markdown]
examples:
  bad:
    - at: secondaryIpRanges
      inputs: {network: main, ipCidrRange: 10.0.0.0/24, secondaryIpRanges: []}
      outputs: &ranges {secondaryIpRanges: [{rangeName: pods, ipCidrRange: 10.4.0.0/14}]}
  good:
    - {inputs: *ranges, outputs: *ranges}
    - {inputs: {network: main, ipCidrRange: 10.0.0.0/24}, outputs: *ranges}
    - inputs: {network: main, ipCidrRange: 10.0.0.0/24, secondaryIpRanges: []}
      outputs: {secondaryIpRanges: [{rangeName: gke-main-pods-1a2b, ipCidrRange: 10.4.0.0/14}]}
