title: An S3 location whose `subdirectory` does not begin with a slash is replaced on every run
effect: phantom-replace
types: [aws:datasync/s3Location:S3Location]
versions: ">=5"
each: subdirectory
when: self != '' && !self.startsWith('/')
canonical: "'/' + self"
cause: The provider takes the path from the location's URI, where it begins with a slash, and overlooks only a final slash.
cure: Begin the path with a slash, as it is stored.
fix: {safe: true}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/datasync/func.subdirectoryFromLocationURI.goindex
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/datasync/func.resourceLocationS3.goindex
examples:
  bad:
    - {at: subdirectory, inputs: {subdirectory: exports/}}
  good:
    - inputs: {subdirectory: /exports}
    - inputs: {subdirectory: ""}
