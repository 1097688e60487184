title: Versioning that is `Disabled` and names `mfaDelete` is updated on every run
effect: phantom-update
types: [aws:s3/bucketVersioning:BucketVersioning, aws:s3/bucketVersioningV2:BucketVersioningV2]
versions: ">=5, <7.33"
each: versioningConfiguration
when: self.status == 'Disabled' && self.mfaDelete == 'Disabled'
property: mfaDelete
cause: S3 returns nothing for a bucket that never had versioning, and refuses the update that would add the setting.
cure: Remove `mfaDelete`, or upgrade the provider to 7.33.0 or later.
fix: {remove: true, safe: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/47566
  - https://github.com/hashicorp/terraform-provider-aws/pull/48161
examples:
  bad:
    - {at: versioningConfiguration.mfaDelete, inputs: {versioningConfiguration: {status: Disabled, mfaDelete: Disabled}}}
  good:
    - {inputs: {versioningConfiguration: {status: Disabled}}}
