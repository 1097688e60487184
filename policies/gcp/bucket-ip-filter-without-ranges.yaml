title: A bucket IP filter with an empty list of public ranges is updated on every run
effect: phantom-update
types: [gcp:storage/bucket:Bucket]
each: ipFilter.publicNetworkSource
when: size(self.allowedIpCidrRanges) == 0
cause: The provider reads a block with no ranges as no block, and then plans to add it.
cure: Remove `publicNetworkSource`. The request stays the same.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/storage/resource_storage_bucket.go#L2387]
examples:
  bad:
    - at: ipFilter.publicNetworkSource
      inputs: {ipFilter: {mode: Enabled, publicNetworkSource: {allowedIpCidrRanges: []}}}
  good:
    - inputs: {ipFilter: {mode: Enabled, publicNetworkSource: {allowedIpCidrRanges: [192.0.2.0/24]}}}
