title: An empty `filter` on an inventory, analytics or tiering configuration is added again on every run
effect: phantom-update
each: filter
when: empty(self.?prefix) && empty(self.?tags)
table:
  - types: [aws:s3/bucketIntelligentTieringConfiguration:BucketIntelligentTieringConfiguration]
  - {types: [aws:s3/analyticsConfiguration:AnalyticsConfiguration], sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3/func.expandAnalyticsFilter.goindex]}
  - {types: [aws:s3/inventory:Inventory], when: "self == {}", sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3/func.resourceBucketInventoryPut.goindex]}
cause: The provider sends no filter when it has no prefix and no tags, so S3 returns none.
cure: Leave `filter` out to cover the whole bucket.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3/func.expandIntelligentTieringFilter.goindex]
examples:
  bad:
    - {at: filter, type: aws:s3/bucketIntelligentTieringConfiguration:BucketIntelligentTieringConfiguration, inputs: {filter: {prefix: ""}}}
    - {at: filter, type: aws:s3/analyticsConfiguration:AnalyticsConfiguration, inputs: {filter: {prefix: ""}}}
    - {at: filter, type: aws:s3/inventory:Inventory, inputs: {filter: {}}}
  good:
    - {type: aws:s3/inventory:Inventory, inputs: {filter: {prefix: logs/}}}
