title: A replication rule's filter has a prefix beside `tag` or `and`
effect: phantom-update
types: [aws:s3/bucketReplicationConfig:BucketReplicationConfig]
# Earlier versions send both, which S3 refuses.
versions: ">=5"
each: rules[*].filter
when: self.prefix != '' && (!empty(self.?tag) || !empty(self.?and))
property: prefix
cause: A filter holds one condition, so the provider drops the prefix. The rule then copies objects outside it too.
cure: Put the prefix and the tags together in `and`, which stops the copying of objects outside the prefix. To keep copying them, remove `prefix`.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3/func.expandReplicationRuleFilter.goindex
examples:
  bad:
    - {at: "rules[0].filter.prefix", inputs: {rules: [{status: Enabled, filter: {prefix: logs/, tag: {key: copy, value: "yes"}}}]}}
  good:
    - {inputs: {rules: [{status: Enabled, filter: {and: {prefix: logs/, tags: {copy: "yes"}}}}]}}
