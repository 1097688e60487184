family: filled-in
types: [gcp:netapp/storagePool:StoragePool]
versions: <8.18
path: zone
value: us-east1-b
cure: Upgrade the provider to 8.18.0 or later.
fix: {upgrade: 8.18.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/cd1905d76e76d1d881fd9c564023e0d04d9a67f3]
