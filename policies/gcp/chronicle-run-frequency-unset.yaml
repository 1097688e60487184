title: A Chronicle rule deployment without `runFrequency` is updated on every run
family: filled-in
types: [gcp:chronicle/ruleDeployment:RuleDeployment]
versions: "<8.21"
path: runFrequency
value: LIVE
cause: The API fills in a default, and this provider version plans to remove it.
cure: Upgrade the provider to 8.21.0 or later.
fix: {upgrade: 8.21.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/f7962fe86db25129dba4ef13204a2e553832963e]
