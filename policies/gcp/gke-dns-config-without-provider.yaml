title: A cluster whose `dnsConfig` names no DNS provider is updated on every run
effect: phantom-update
types: [gcp:container/cluster:Cluster]
versions: '>=7.3'
each: dnsConfig
when: "!inputs.?enableAutopilot.orValue(false) && self.all(name, self[name] in ['', 'PROVIDER_UNSPECIFIED', 'DNS_SCOPE_UNSPECIFIED'])"
cause: The provider defaults `clusterDns` to `PROVIDER_UNSPECIFIED`, which GKE leaves out of its answer.
cure: Remove `dnsConfig`. That means the same.
fix: {remove: true}
proof: reported
sources:
  - https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/commit/2ddce7b8fa1aa181641d95209949e807dc3757bb
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/container/resource_container_cluster.go#L2749
examples:
  bad:
    - at: dnsConfig
      inputs: {dnsConfig: {clusterDns: PROVIDER_UNSPECIFIED}}
  good:
    - inputs: {dnsConfig: {clusterDns: CLOUD_DNS, clusterDnsScope: CLUSTER_SCOPE}}
    - inputs: {enableAutopilot: true, dnsConfig: {clusterDns: PROVIDER_UNSPECIFIED}}
