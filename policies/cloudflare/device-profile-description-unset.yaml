family: filled-in
effect: refresh-drift
types: [cloudflare:index/zeroTrustDeviceCustomProfile:ZeroTrustDeviceCustomProfile]
versions: ">=6, <6.14"
path: description
given: {excludes: [{address: 10.0.0.0/8}], serviceModeV2: {mode: warp}}
value: ""
always: true
cure: Give the profile a description, or upgrade the provider to 6.14.0 or later.
fix: {upgrade: 6.14.0}
proof: reported
sources: [https://github.com/cloudflare/terraform-provider-cloudflare/issues/5514, https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.16.0/internal/services/zero_trust_device_custom_profile/schema.go]
