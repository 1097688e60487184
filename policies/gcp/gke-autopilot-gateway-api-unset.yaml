title: An Autopilot cluster without `gatewayApiConfig` is updated on every run
family: filled-in
types: [gcp:container/cluster:Cluster]
versions: ">=6.46, <6.57"
path: gatewayApiConfig
value: {channel: CHANNEL_STANDARD}
always: true
when: inputs.enableAutopilot == true
given: {enableAutopilot: true, dnsConfig: {clusterDns: CLOUD_DNS, clusterDnsScope: CLUSTER_SCOPE, clusterDnsDomain: cluster.local}}
cause: Autopilot turns the Gateway API on, and this provider version plans to remove the setting.
cure: Upgrade the provider to 6.57.0 or later.
fix: {upgrade: 6.57.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/89ca7fd3d96f3f305a2faceb5327e8ac21480753]
