family: filled-in
types: [gcp:cloudfunctionsv2/function:Function]
versions: <6.63
path: buildConfig.source.storageSource.generation
value: 1690000000
cure: Upgrade the provider to 6.63.0 or later.
fix: {upgrade: 6.63.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/07e0faa8f342e649d2bf0888b7890b53ba2d0279]
