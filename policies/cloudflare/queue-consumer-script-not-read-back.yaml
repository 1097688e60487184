title: A queue's worker consumer is replaced after every refresh
effect: refresh-drift
severity: high
types: [cloudflare:index/queueConsumer:QueueConsumer]
versions: ">=6.14, <6.15"
each: scriptName
when: self != ''
symptom: the consumer will be replaced after every refresh.
cause: Cloudflare returns the script under another key, so this release loses it, and any update of a consumer replaces it.
cure: Upgrade the provider to 6.15.0 or later.
fix: {upgrade: 6.15.0}
proof: documented
sources:
  - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.18.0/internal/services/queue_consumer/custom.go
  - https://github.com/cloudflare/terraform-provider-cloudflare/commit/a373c16f2b1248afab4c8e48a54f6ef71b6127da
examples:
  bad:
    - {at: scriptName, inputs: {type: worker, scriptName: orders}}
  good:
    - {version: 6.13.0, inputs: {type: worker, scriptName: orders, settings: {batchSize: 10}}}
    - {version: 6.15.0, inputs: {type: worker, scriptName: orders}}
