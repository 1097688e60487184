title: A refresh reorders a worker's bindings
effect: refresh-drift
types: [cloudflare:index/workersScript:WorkersScript, cloudflare:index/workerScript:WorkerScript]
# Earlier releases do not read the bindings back, and in 6.5 and 6.6 they are a set.
table:
  - versions: ">=6.3, <6.5"
  - versions: ">=6.7, <6.9"
compare: bindings
when: >-
  size(self) == size(output) && self.map(b, b.name) != output.map(b, b.name) && self.map(b, b.name).sort() ==
  output.map(b, b.name).sort()
cause: Cloudflare returns the bindings in an order of its own, and these releases compare them by position.
cure: Upgrade to 6.9.0 or later, or list the bindings in the stored order.
fix: {upgrade: 6.9.0}
proof: documented
sources: [https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/CHANGELOG.md]
examples:
  bad:
    - at: bindings
      version: 6.4.0
      inputs: &written {scriptName: api, bindings: [{name: B, type: ai}, {name: A, type: assets}]}
      outputs: &stored {bindings: [{name: A, type: assets}, {name: B, type: ai}]}
    - {at: bindings, version: 6.8.0, inputs: *written, outputs: *stored}
  good:
    - inputs: {scriptName: api, bindings: [{name: B, type: ai}, {name: A, type: assets}]}
      outputs: {usageModel: standard}
