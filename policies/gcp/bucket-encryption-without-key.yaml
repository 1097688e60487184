title: A bucket whose `encryption` names no key is updated on every run
effect: phantom-update
types: [gcp:storage/bucket:Bucket]
each: encryption
when: self.all(name, self[name] == '')
cause: The provider sends no such block and reads none back, and then plans to add it.
cure: Remove `encryption`. If the bucket still has a default key from an earlier deployment, that clears it.
fix: {remove: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/storage/resource_storage_bucket.go#L1556]
examples:
  bad:
    - at: encryption
      inputs: {encryption: {defaultKmsKeyName: ''}}
  good:
    - inputs: {encryption: {defaultKmsKeyName: projects/shop/locations/us/keyRings/data/cryptoKeys/main}}
