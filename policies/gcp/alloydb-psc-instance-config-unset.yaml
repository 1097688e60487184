family: filled-in
types: [gcp:alloydb/instance:Instance]
versions: <8
path: pscInstanceConfig
value: {pscDnsName: 1234.us-east1.alloydb-psc.goog.}
cure: Upgrade the provider to 8.0.0 or later.
fix: {upgrade: 8.0.0}
proof: documented
sources:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/11444
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/0935305a29df9cae162ec8816feab58f96d248bd
