title: A member of a global datastore is read back with automatic failover on
effect: phantom-update
types: [aws:elasticache/replicationGroup:ReplicationGroup]
versions: "<7.36"
compare: .
when: "!empty(outputs.?globalReplicationGroupId) && outputs.automaticFailoverEnabled && !self.?automaticFailoverEnabled.orValue(false)"
property: automaticFailoverEnabled
cause: The global datastore decides this setting for its members, and this provider version plans to switch it off.
cure: Upgrade the provider to 7.37.0 or later, or set `automaticFailoverEnabled` to true.
fix: {upgrade: 7.37.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/.changes/6.x/6.52.0.md]
examples:
  bad:
    - {at: automaticFailoverEnabled, inputs: {globalReplicationGroupId: ldgnf-shop, automaticFailoverEnabled: false}, outputs: {automaticFailoverEnabled: true}}
  good:
    - {inputs: {globalReplicationGroupId: ldgnf-shop, automaticFailoverEnabled: true}, outputs: {}}
