title: Removing a bucket's `versioning` does not turn it off
effect: missed-diff
severity: medium
types: [gcp:storage/bucket:Bucket]
versions: ">=6.38"
compare: "."
when: "!has(self.versioning) && output.versioning.enabled"
property: versioning
symptom: the bucket still keeps old versions, and no update will change that.
cause: The provider keeps the stored value when the program has none.
cure: Set `versioning.enabled`. With `false`, objects that are overwritten or deleted are no longer kept.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/storage/resource_storage_bucket.go#L379]
examples:
  bad:
    - {at: versioning, inputs: {location: EU}, outputs: {versioning: {enabled: true}}}
  good:
    - {inputs: {location: EU}, outputs: {versioning: {enabled: false}}}
