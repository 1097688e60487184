title: A Composer environment whose bucket is given as a URL is replaced on every run
effect: phantom-replace
types: [gcp:composer/environment:Environment]
versions: "<8.4"
each: storageConfig.bucket
when: "self.startsWith('gs://')"
cause: The API returns the name of the bucket, and this provider version compares the text.
cure: Leave out `gs://`, or upgrade the provider to 8.4.0 or later.
fix: {upgrade: 8.4.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/11855c2079eac770d6c4ecd24da558d247f0665b
examples:
  bad:
    - at: storageConfig.bucket
      inputs: {storageConfig: {bucket: "gs://dags"}}
  good:
    - inputs: {storageConfig: {bucket: dags}}
