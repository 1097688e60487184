title: A cluster that names a network policy provider while the policy is off is updated on every run
effect: phantom-update
types: [gcp:container/cluster:Cluster]
table:
  - each: networkPolicy
    when: self.enabled == false && self.provider == 'CALICO' && !resource.?exists.orValue(false)
    cure: Remove `networkPolicy.provider` while the policy is off, unless the cluster is deployed and its outputs hold this name.
    fix: {remove: true}
  # A cluster that another tool set up may hold the name.
  - compare: networkPolicy
    when: self.enabled == false && self.provider == 'CALICO' && output.?provider.orValue('') != 'CALICO'
property: provider
cause: The provider sends `provider` only when `enabled` is true, so GKE does not return it.
cure: Remove `networkPolicy.provider` while the policy is off. The request stays the same.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/container/resource_container_cluster.go#L7028]
examples:
  bad:
    - at: networkPolicy.provider
      inputs: {networkPolicy: {enabled: false, provider: CALICO}}
    - at: networkPolicy.provider
      inputs: {networkPolicy: {enabled: false, provider: CALICO}}
      outputs: {networkPolicy: {enabled: false, provider: PROVIDER_UNSPECIFIED}}
  good:
    - {inputs: {networkPolicy: {enabled: false, provider: CALICO}}, outputs: {}}
    - inputs: {networkPolicy: {enabled: true, provider: CALICO}}
    - inputs: {networkPolicy: {enabled: false, provider: PROVIDER_UNSPECIFIED}}
