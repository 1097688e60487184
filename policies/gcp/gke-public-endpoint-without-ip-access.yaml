title: A private cluster with IP endpoints turned off is updated on every run unless its endpoint is private
effect: phantom-update
types: [gcp:container/cluster:Cluster]
versions: <9.36
each: privateClusterConfig
when: >-
  !inputs.controlPlaneEndpointsConfig.ipEndpointsConfig.enabled
  && !self.?enablePrivateEndpoint.orValue(false)
property: enablePrivateEndpoint
cause: With IP endpoints turned off, GKE reports the endpoint as private.
cure: Set `enablePrivateEndpoint` to `true`, or upgrade the provider to 10.0.0.
fix: {set: "true"}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/27901
  - https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/blob/11c1d248826f06cbec3fff54fc7094da405a5322/modules/gke-cluster-standard/main.tf
examples:
  bad:
    - at: privateClusterConfig.enablePrivateEndpoint
      inputs: {controlPlaneEndpointsConfig: {ipEndpointsConfig: {enabled: false}}, privateClusterConfig: {enablePrivateNodes: true}}
  good:
    - inputs:
        controlPlaneEndpointsConfig: {ipEndpointsConfig: {enabled: false}}
        privateClusterConfig: {enablePrivateNodes: true, enablePrivateEndpoint: true}
    - note: Private nodes with a public endpoint.
      inputs: {controlPlaneEndpointsConfig: {ipEndpointsConfig: {enabled: true}}, privateClusterConfig: {enablePrivateNodes: true}}
      outputs: {privateClusterConfig: {enablePrivateNodes: true, enablePrivateEndpoint: false}}
