title: A sign-on rule's constraint that leaves out `required` is updated on every run
effect: phantom-update
types: [okta:index/appSignonPolicyRule:AppSignonPolicyRule]
versions: ">=4.10, <6.3"
each: constraints[*]
when: "['knowledge', 'possession'].exists(k, k in json(self) && !('required' in json(self)[k]))"
cause: The provider stores every constraint with `required`, and these releases compare the JSON key by key.
cure: >-
  Write `required` in `knowledge` and in `possession`. Use `true` if the factor must be given, since the provider sends
  `false` when the key is left out.
fix: false
proof: documented
sources: [https://github.com/okta/terraform-provider-okta/commit/dcecccbc9e942e2a2b8156b9a12cff2b3aa00a77, https://github.com/okta/terraform-provider-okta/blob/v4.10.0/sdk/v2_knowledgeConstraint.go]
examples:
  bad:
    - {at: "constraints[0]", inputs: {name: staff, constraints: [{$json: {knowledge: {types: [password]}}}]}}
  good:
    - inputs: {name: staff, constraints: [{$json: {knowledge: {types: [password], required: true}}}]}
