title: A cluster with IP endpoints turned off is updated on every run unless its global access matches what GKE reports
effect: phantom-update
types: [gcp:container/cluster:Cluster]
versions: <9.36
compare: privateClusterConfig.masterGlobalAccessConfig.enabled
when: "!inputs.controlPlaneEndpointsConfig.ipEndpointsConfig.enabled && type(output) == bool && self != output"
cause: With IP endpoints turned off, GKE decides this setting itself.
cure: Remove `masterGlobalAccessConfig`, and `privateClusterConfig` too if that leaves it empty. Or upgrade the provider to 10.0.0 or later.
fix: {upgrade: 10.0.0}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/27901
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/8e44798f52f23bca0146fcaa56fefc68d9683881
examples:
  bad:
    - at: privateClusterConfig.masterGlobalAccessConfig.enabled
      inputs: {controlPlaneEndpointsConfig: {ipEndpointsConfig: {enabled: false}}, privateClusterConfig: {enablePrivateEndpoint: true, masterGlobalAccessConfig: {enabled: false}}}
      outputs: {privateClusterConfig: {enablePrivateEndpoint: true, masterGlobalAccessConfig: {enabled: true}}}
  good:
    - inputs: {controlPlaneEndpointsConfig: {ipEndpointsConfig: {enabled: false}}, privateClusterConfig: {enablePrivateEndpoint: true, masterGlobalAccessConfig: {enabled: true}}}
      outputs: {}
