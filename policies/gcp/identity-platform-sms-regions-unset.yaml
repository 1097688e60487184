title: An Identity Platform configuration without `smsRegionConfig` is updated on every run
family: filled-in
types: [gcp:identityplatform/config:Config]
versions: '>=7.1, <7.30'
path: smsRegionConfig
value: {allowlistOnly: {allowedRegions: [US]}}
cause: The API returns a default block for some projects, and this provider version plans to remove it.
cure: Upgrade the provider to 7.30.0 or later.
fix: {upgrade: 7.30.0}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/18085
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/ab5a9a52a22d24266e9343f40ddaf298996d2f93
