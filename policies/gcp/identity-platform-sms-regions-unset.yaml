family: filled-in
types: [gcp:identityplatform/config:Config]
versions: <7.30
path: smsRegionConfig
value: {allowlistOnly: {allowedRegions: [US]}}
cure: Upgrade the provider to 7.30.0 or later.
fix: {upgrade: 7.30.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/ab5a9a52a22d24266e9343f40ddaf298996d2f93]
