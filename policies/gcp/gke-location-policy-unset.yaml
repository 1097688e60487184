family: filled-in
types: [gcp:container/nodePool:NodePool]
versions: <6.47
path: autoscaling.locationPolicy
value: BALANCED
cure: Upgrade the provider to 6.47.0 or later.
fix: {upgrade: 6.47.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/bbf12740e47055593e9e713a5a971857b26b7e7d]
