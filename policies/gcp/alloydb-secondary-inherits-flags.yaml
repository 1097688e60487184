family: filled-in
types: [gcp:alloydb/instance:Instance]
versions: <7.8
path: databaseFlags
value: {password.enforce_complexity: 'on'}
when: inputs.instanceType == 'SECONDARY'
given: {instanceType: SECONDARY}
cause: A secondary instance copies the flags of its primary, and this provider version plans to remove them.
cure: Upgrade the provider to 7.8.0 or later.
fix: {upgrade: 7.8.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/173655ac777f859990f3382b5c1451d3ad0aeabd]
