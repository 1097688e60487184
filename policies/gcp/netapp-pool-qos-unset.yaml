family: filled-in
types: [gcp:netapp/storagePool:StoragePool]
versions: <9.1
path: qosType
value: AUTO
cure: Upgrade the provider to 9.1.0 or later.
fix: {upgrade: 9.1.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/c9094496b9c7570558d4b9bcbcc98d4560afc8ef]
