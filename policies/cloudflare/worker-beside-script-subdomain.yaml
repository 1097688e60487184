title: A worker turns off the workers.dev address that another resource turns on
effect: refresh-drift
types: [cloudflare:index/worker:Worker]
versions: ">=6.12"
when: "!self.?subdomain.?enabled.orValue(false)"
property: subdomain
rival:
  types: [cloudflare:index/workersScriptSubdomain:WorkersScriptSubdomain]
  when: self.enabled
  join: [{refers: scriptName}]
cause: A worker owns this setting too, and it defaults to off. A refresh reads it as on, and the next update turns it off.
cure: >-
  Set both `enabled` and `previewsEnabled` in the worker's `subdomain`, since public preview addresses can otherwise
  come on too. Drop the other resource with `pulumi state delete`, since deleting it turns the address off.
proof: documented
sources: [https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/worker/schema.go#L213]
examples:
  bad:
    - at: subdomain
      inputs: {name: api}
      others:
        - {name: route, type: cloudflare:index/workersScriptSubdomain:WorkersScriptSubdomain, inputs: {scriptName: "${subject.name}", enabled: true}}
  good:
    - inputs: {name: api, subdomain: {enabled: true}}
      others:
        - {name: route, type: cloudflare:index/workersScriptSubdomain:WorkersScriptSubdomain, inputs: {scriptName: "${subject.name}", enabled: true}}
    - {inputs: {name: api}}
