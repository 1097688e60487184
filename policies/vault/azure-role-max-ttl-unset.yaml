family: filled-in
types: [vault:azure/backendRole:BackendRole]
versions: ">=6, <7.3"
path: maxTtl
value: "0"
always: true
cure: Set `maxTtl` to `"0"`, which leaves the limit to the mount, or upgrade the provider to 7.3.0 or later.
fix: {upgrade: 7.3.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-vault/commit/0006c25c61ab27bcb7442be7a5234000c27d30d2]
