title: An edit to the export ranges of a producer VPC spoke is never applied
effect: missed-diff
types: [gcp:networkconnectivity/spoke:Spoke]
versions: ">=8.13"
compare: linkedProducerVpcNetwork
table:
  - {property: excludeExportRanges, values: {list: excludeExportRanges}}
  - {property: includeExportRanges, values: {list: includeExportRanges}}
when: >-
  !empty(output) && (items(self[?row.list]).exists(range, !(range in items(output[?row.list])))
  || row.list == 'excludeExportRanges' && items(output[?row.list]).exists(range, !(range in items(self[?row.list]))))
symptom: the spoke keeps its old ranges, and the same update is planned on every run.
cause: The provider plans the edit as an update, but leaves these ranges out of its request.
cure: >-
  Restore the ranges that the state holds. To get the new ones, replace the spoke with `deleteBeforeReplace`, which cuts
  the producer network off from the hub until the new spoke is active.
risks: [replaces-resource]
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/networkconnectivity/resource_network_connectivity_spoke.go#L912
examples:
  bad:
    - at: linkedProducerVpcNetwork.excludeExportRanges
      inputs: {linkedProducerVpcNetwork: {network: main, peering: services, excludeExportRanges: [10.8.0.0/16]}}
      outputs: {linkedProducerVpcNetwork: {network: main, peering: services, excludeExportRanges: []}}
    - at: linkedProducerVpcNetwork.excludeExportRanges
      inputs: {linkedProducerVpcNetwork: {network: main, peering: services}}
      outputs: {linkedProducerVpcNetwork: {network: main, peering: services, excludeExportRanges: [10.8.0.0/16]}}
    - at: linkedProducerVpcNetwork.includeExportRanges
      inputs: {linkedProducerVpcNetwork: {network: main, peering: services, includeExportRanges: [10.9.0.0/16]}}
      outputs: {linkedProducerVpcNetwork: {network: main, peering: services, includeExportRanges: [10.8.0.0/16]}}
  good:
    - {inputs: {linkedProducerVpcNetwork: {network: main, peering: services, excludeExportRanges: [10.8.0.0/16]}}, outputs: {}}
    - {inputs: {linkedVpcNetwork: {uri: main, excludeExportRanges: [10.8.0.0/16]}}, outputs: {}}
