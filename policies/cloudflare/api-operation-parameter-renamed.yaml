title: An API Shield operation with named path parameters is replaced again and again
effect: refresh-drift
severity: high
types: [cloudflare:index/apiShieldOperation:ApiShieldOperation]
each: endpoint
when: self.sub('[{]var[0-9]+[}]', '').contains('{')
symptom: the operation will be replaced after every refresh.
cause: Cloudflare renames the parameters to `var1`, `var2` and so on, and the endpoint cannot be changed in place.
cure: >-
  Name the parameters `var1`, `var2` and so on, from left to right. Refresh a deployed operation before the next
  update, or the new names replace it.
proof: documented
sources:
  - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/api_shield_operation/schema.go#L51
table:
  - versions: ">=6.12"
    risks: [replaces-resource]
  - versions: ">=5.12, <5.49"
    effect: phantom-replace
    symptom: the operation will be replaced on every run.
    cure: Name the parameters `var1`, `var2` and so on, from left to right, as the state has them.
    sources: [https://github.com/cloudflare/terraform-provider-cloudflare/pull/4894]
examples:
  bad:
    - {at: endpoint, inputs: {endpoint: "/users/{id}"}}
    - {at: endpoint, version: 5.48.0, inputs: {endpoint: "/users/{id}"}}
  good:
    - {inputs: {endpoint: "/users/{var1}/orders/{var2}"}}
