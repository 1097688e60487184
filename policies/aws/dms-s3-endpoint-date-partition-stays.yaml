title: An S3 endpoint keeps the date partition settings that the program has dropped
family: filled-in
types: [aws:dms/s3Endpoint:S3Endpoint]
table:
  - {path: datePartitionDelimiter, value: SLASH}
  - {path: datePartitionSequence, value: yyyymmddhh}
cause: The provider sends nothing for a setting that was removed, so DMS keeps the old value and the removal is planned again.
cure: Set `{property}` to the value that you want. The outputs show the one in force.
fix: false
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/39398, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/dms/func.s3Settings.goindex]
