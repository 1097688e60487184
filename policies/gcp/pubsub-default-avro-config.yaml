title: A Cloud Storage subscription with a default `avroConfig` is updated on every run
effect: phantom-update
types: [gcp:pubsub/subscription:Subscription]
versions: "<8.11"
each: cloudStorageConfig.avroConfig
when: "!self.exists(name, isSet(self[name]))"
cause: This provider version leaves a block without a true value out of its request, and reads an empty block as none.
cure: Upgrade the provider to 8.11.0 or later. The block then takes effect, so new files are written as Avro.
fix: {upgrade: 8.11.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/5bb3168dfdda829b29c489ba4c873f4271d27478
examples:
  bad:
    - at: cloudStorageConfig.avroConfig
      inputs: {cloudStorageConfig: {bucket: events, avroConfig: {writeMetadata: false}}}
  good:
    - inputs: {cloudStorageConfig: {bucket: events, avroConfig: {writeMetadata: true}}}
