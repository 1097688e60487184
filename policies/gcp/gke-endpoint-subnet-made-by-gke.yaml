family: filled-in
effect: phantom-replace
types: [gcp:container/cluster:Cluster]
versions: <7.17
path: privateClusterConfig.privateEndpointSubnetwork
value: projects/shop/regions/us-east1/subnetworks/gke-main-pe-subnet
when: has(self.masterIpv4CidrBlock)
given: {privateClusterConfig: {masterIpv4CidrBlock: 172.16.0.0/28}}
cause: GKE makes a subnet from `masterIpv4CidrBlock` and reports it. This provider version replaces the cluster to remove it.
cure: Upgrade the provider to 7.17.0 or later.
fix: {upgrade: 7.17.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/a58a56d30f9580d04f750b3723e5d4f729a803c0]
