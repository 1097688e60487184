title: A Cloud Deploy target without `executionConfigs` is updated on every run
family: filled-in
types: [gcp:clouddeploy/target:Target]
versions: "<6.32"
path: executionConfigs
value: [{usages: [RENDER, DEPLOY]}]
always: true
cause: The API fills in a default, and this provider version plans to remove it.
cure: Upgrade the provider to 6.32.0 or later.
fix: {upgrade: 6.32.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/f20fcac06e45f6a7acb667cf7b3f133f56b46bae]
