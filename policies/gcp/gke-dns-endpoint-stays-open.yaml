title: Closing a cluster's DNS endpoint to outside traffic is never applied
effect: missed-diff
types: [gcp:container/cluster:Cluster]
versions: ">=9.4, <9.21"
compare: controlPlaneEndpointsConfig.dnsEndpointConfig.allowExternalTraffic
when: self == false && output == true
symptom: the endpoint still accepts outside traffic, and no update will close it.
cause: This provider version leaves `false` out of its request, and GKE keeps `true`.
cure: >-
  Upgrade the provider to 9.21.0 or later. The next update then closes the endpoint, so first move any client that uses
  it to another one.
fix: {upgrade: 9.21.0}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/26957
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/1714be9a5f63aa92914f25e1c45392901a2b6c2e
examples:
  bad:
    - at: controlPlaneEndpointsConfig.dnsEndpointConfig.allowExternalTraffic
      inputs: {controlPlaneEndpointsConfig: {dnsEndpointConfig: {allowExternalTraffic: false}}}
      outputs: {controlPlaneEndpointsConfig: {dnsEndpointConfig: {allowExternalTraffic: true}}}
  good:
    - {inputs: {controlPlaneEndpointsConfig: {dnsEndpointConfig: {allowExternalTraffic: false}}}, outputs: {}}
