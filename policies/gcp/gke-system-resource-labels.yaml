title: A node pool plans to remove the resource labels that GKE adds to it
effect: phantom-update
types: [gcp:container/nodePool:NodePool]
versions: "<8.17"
compare: nodeConfig
when: output.resourceLabels.exists(name, name.startsWith('goog-gke-') && !(name in self.?resourceLabels.orValue({})))
property: resourceLabels
cause: GKE puts `goog-gke-` labels on node pools, and this provider version plans to remove them.
cure: Upgrade the provider to 8.17.0 or later.
fix: {upgrade: 8.17.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/container/node_config.go
examples:
  bad:
    - at: nodeConfig.resourceLabels
      version: 8.16.0
      inputs: &pool {cluster: main, nodeConfig: {spot: true}}
      outputs: &labelled {nodeConfig: {spot: true, resourceLabels: {goog-gke-node-pool-provisioning-model: spot}}}
  good:
    - {version: 8.17.0, inputs: *pool, outputs: *labelled}
    - {version: 8.16.0, inputs: *pool, outputs: {nodeConfig: {spot: true, resourceLabels: {}}}}
