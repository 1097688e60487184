title: A refresh erases a worker's secret bindings from the state
effect: refresh-drift
types: [cloudflare:index/workersScript:WorkersScript, cloudflare:index/workerScript:WorkerScript]
# Earlier releases do not read the bindings back.
versions: ">=6.3, <6.5"
each: bindings[*]
when: self.type == 'secret_text'
property: text
cause: Cloudflare never returns a secret, and these releases store its answer as it is, so the script is uploaded again.
cure: Upgrade to 6.5.0 or later.
fix: {upgrade: 6.5.0}
proof: reported
sources:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5439
  - https://github.com/cloudflare/terraform-provider-cloudflare/pull/5775
examples:
  bad:
    - at: bindings[0].text
      inputs: {scriptName: api, bindings: [{name: TOKEN, type: secret_text, text: {$secret: placeholder}}]}
  good:
    - inputs: {scriptName: api, bindings: [{name: STAGE, type: plain_text, text: test}]}
    - version: 6.5.0
      inputs: {scriptName: api, bindings: [{name: TOKEN, type: secret_text, text: {$secret: placeholder}}]}
