title: A worker plans to remove a secret that was set outside the program
effect: refresh-drift
types: [cloudflare:index/workersScript:WorkersScript, cloudflare:index/workerScript:WorkerScript]
versions: ">=6.3, <6.12"
compare: "."
when: >-
  has(self.bindings)
  && output.bindings.exists(stored, stored.type == 'secret_text' && !self.bindings.exists(one, one.name == stored.name))
property: bindings
cause: A refresh in these releases reads every secret into `bindings`, including those that Wrangler or the dashboard set.
cure: Upgrade the provider to 6.12.0 or later. The state keeps the secret's entry until one more update.
fix: {upgrade: 6.12.0}
proof: documented
sources: [https://github.com/cloudflare/terraform-provider-cloudflare/commit/505c0fe78b4f096ed3547f7b564ea5788a64a644]
examples:
  bad:
    - at: bindings
      inputs: {scriptName: api, bindings: [{name: AI, type: ai}]}
      outputs: {bindings: [{name: AI, type: ai}, {name: TOKEN, type: secret_text}]}
  good:
    - {inputs: {scriptName: api, bindings: [{name: AI, type: ai}]}, outputs: {}}
    - note: A program with no `bindings` keeps those that the state holds.
      inputs: {scriptName: api}
      outputs: {bindings: [{name: TOKEN, type: secret_text}]}
