title: A worker version whose service binding has no environment is replaced after each refresh
effect: refresh-drift
types: [cloudflare:index/workerVersion:WorkerVersion]
versions: ">=6.8"
each: bindings[*]
when: self.type == 'service' && !has(self.environment)
property: environment
symptom: the version, and any deployment that names it, will be replaced after every refresh.
cause: Cloudflare fills in `production`, and a change to the bindings forces a new version.
cure: >-
  Add `environment: "production"` to the binding. Refresh first, or the edit itself makes one more version.
risks: [replaces-resource]
fix: {set: "'production'"}
proof: reported
sources: [https://github.com/cloudflare/terraform-provider-cloudflare/issues/7281, https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/worker_version/schema.go]
examples:
  bad:
    - {at: "bindings[0].environment", inputs: {bindings: [{type: service, name: AUTH, service: auth}]}}
  good:
    - inputs: {bindings: [{type: service, name: AUTH, service: auth, environment: production}]}
    - inputs: {bindings: [{type: plain_text, name: STAGE, text: prod}]}
