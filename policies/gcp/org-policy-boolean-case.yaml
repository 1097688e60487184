title: An organization policy rule that writes its boolean in lower case is updated on every run
effect: phantom-update
types: [gcp:orgpolicy/policy:Policy]
# Earlier versions send no value for these spellings, so capitals would change the policy.
versions: ">=6.55"
when: self.lowerAscii() in ['true', 'false']
canonical: self.upperAscii()
remediate: true
table:
  - {each: "*.rules[*].enforce"}
  - {each: "*.rules[*].allowAll"}
  - {each: "*.rules[*].denyAll"}
cause: The provider sends a boolean, reads it back as `TRUE` or `FALSE`, and compares the text.
cure: Write `{property}` in capitals.
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/orgpolicy/resource_org_policy_policy.go#L909
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/fd5c3e4118b58bc0ffb6fbb3ede4b51fc317196c
examples:
  bad:
    - {at: "spec.rules[0].enforce", inputs: {spec: {rules: [{enforce: "true"}]}}}
    - {at: "spec.rules[0].allowAll", inputs: {spec: {rules: [{allowAll: "True"}]}}}
    - {at: "dryRunSpec.rules[0].denyAll", inputs: {dryRunSpec: {rules: [{denyAll: "true"}]}}}
  good:
    - {inputs: {spec: {rules: [{enforce: "TRUE"}]}}}
