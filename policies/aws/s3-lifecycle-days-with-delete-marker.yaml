title: An expiration with both an age and `expiredObjectDeleteMarker` is updated on every run
effect: phantom-update
table:
  - {types: [aws:s3/bucketLifecycleConfiguration:BucketLifecycleConfiguration, aws:s3/bucketLifecycleConfigurationV2:BucketLifecycleConfigurationV2], each: "rules[*].expiration"}
  - {types: [aws:s3/bucket:Bucket], each: "lifecycleRules[*].expiration"}
when: self.expiredObjectDeleteMarker && (self.?days.orValue(0) > 0 || !empty(self.?date))
property: expiredObjectDeleteMarker
cause: An S3 expiration holds an age or the delete-marker flag, never both. The flag is lost without an error.
cure: Remove the flag, or move it to a rule of its own.
fix: {remove: true}
proof: reported
sources:
  - https://github.com/pulumi/pulumi-aws/issues/2128
  - https://github.com/pulumi/pulumi/issues/10629
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/s3/method.lifecycleExpirationModel.Expand.goindex
examples:
  bad:
    - at: rules[0].expiration.expiredObjectDeleteMarker
      type: aws:s3/bucketLifecycleConfigurationV2:BucketLifecycleConfigurationV2
      version: 5.13.0
      inputs: {bucket: logs, rules: [{id: old, status: Enabled, expiration: {days: 14, expiredObjectDeleteMarker: true}}]}
    - {at: "lifecycleRules[0].expiration.expiredObjectDeleteMarker", type: aws:s3/bucket:Bucket, inputs: {lifecycleRules: [{expiration: {days: 30, expiredObjectDeleteMarker: true}}]}}
  good:
    - type: aws:s3/bucketLifecycleConfigurationV2:BucketLifecycleConfigurationV2
      version: 5.13.0
      inputs:
        bucket: logs
        rules:
          - {id: old, status: Enabled, expiration: {days: 14, expiredObjectDeleteMarker: false}}
          - {id: markers, status: Enabled, expiration: {days: 0, expiredObjectDeleteMarker: true}}
