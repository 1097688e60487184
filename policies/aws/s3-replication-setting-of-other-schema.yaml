title: A replication rule has a `priority` and no `filter`, or a `prefix` beside its `filter`
effect: phantom-update
types: [aws:s3/bucketReplicationConfig:BucketReplicationConfig]
versions: ">=4.33"
each: rules[*]
table:
  - when: isSet(self.?priority) && !has(self.filter)
    property: priority
    cause: The provider sends `priority` only for a rule that has a `filter`.
    cure: Remove `priority`, which has no effect on this rule.
    fix: {remove: true, safe: true}
  # Earlier versions do send the prefix beside an empty filter.
  - versions: ">=5"
    when: "!empty(self.?prefix) && has(self.filter)"
    property: prefix
cause: The provider does not send `prefix` for a rule that has a `filter`, so the prefix does not limit what is replicated.
cure: Remove `prefix`. To replicate only the objects under it, move it into `filter`.
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3/func.expandReplicationRules.goindex]
examples:
  bad:
    - {at: "rules[0].priority", inputs: {rules: [{status: Enabled, priority: 1}]}}
    - {at: "rules[0].prefix", inputs: {rules: [{status: Enabled, prefix: logs/, filter: {}}]}}
  good:
    - inputs: {rules: [{status: Enabled, priority: 1, filter: {}}]}
    - inputs: {rules: [{status: Enabled, priority: 0, prefix: logs/}]}
