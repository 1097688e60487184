title: A cluster whose `dnsConfig` has no scope changes on every run
effect: phantom-update
types: [gcp:container/cluster:Cluster]
versions: '>=6, <8.22'
each: dnsConfig
when: "!inputs.?enableAutopilot.orValue(false) && self.clusterDns != 'PROVIDER_UNSPECIFIED' && self.?clusterDnsScope.orValue('DNS_SCOPE_UNSPECIFIED') == 'DNS_SCOPE_UNSPECIFIED'"
property: clusterDnsScope
cause: This provider version defaults the scope to `DNS_SCOPE_UNSPECIFIED`, which GKE leaves out of its answer.
cure: Upgrade the provider to 8.23.0 or later.
fix: {upgrade: 8.23.0}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/14957
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/5bf693edc4a323a52c7a14ccd3ece42c7a95eb6d
examples:
  bad:
    - at: dnsConfig.clusterDnsScope
      inputs: {dnsConfig: {clusterDns: CLOUD_DNS, clusterDnsScope: DNS_SCOPE_UNSPECIFIED}}
  good:
    - inputs: {dnsConfig: {clusterDns: CLOUD_DNS, clusterDnsScope: CLUSTER_SCOPE}}
    - version: 8.21.0
      inputs: {enableAutopilot: true, dnsConfig: {clusterDns: CLOUD_DNS}}
