title: A cluster whose `logUri` does not end in a slash is replaced on every run
effect: phantom-replace
types: [aws:emr/cluster:Cluster]
each: logUri
when: self.matches('^s3n?://.*[^/]$')
canonical: self + '/'
cause: EMR stores the location with a final slash, and the provider overlooks only the difference between `s3` and `s3n`.
cure: End `logUri` with a slash, as it is stored.
fix: {safe: true}
proof: reported
sources:
  - https://github.com/cloudposse/terraform-aws-emr-cluster/issues/8
  - https://github.com/segmentio/terraform-segment-data-lakes/pull/14
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/emr/func.resourceCluster.goindex
examples:
  bad:
    - {at: logUri, inputs: {logUri: "s3://logs/emr"}}
  good:
    - inputs: {logUri: "s3://logs/emr/"}
