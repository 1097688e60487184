family: filled-in
types: [gcp:sql/databaseInstance:DatabaseInstance]
versions: <9.8
path: replicationCluster.psaWriteEndpoint
value: primary.1234.global.sql-psa.goog
cure: Upgrade the provider to 9.8.0 or later.
fix: {upgrade: 9.8.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/4ca29ddb82765d638eb4a19ebc7346026547cd72]
