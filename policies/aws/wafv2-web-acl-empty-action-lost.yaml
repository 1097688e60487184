title: A web ACL whose rule has an empty action block is updated on every run
effect: phantom-update
types: [aws:wafv2/webAcl:WebAcl]
versions: ">=4, <5.42"
each: rules
when: >-
  self.exists(r, ['action', 'overrideAction'].exists(k, k in r && r[k].exists(kind, r[k][kind] == {})))
cause: "These versions do not keep a block such as `none: {}` in the form that was planned, so the rule never matches the saved state."
cure: Upgrade the provider to 6.40.0 or later.
fix: {upgrade: 6.40.0}
proof: reported
sources:
  - https://github.com/pulumi/pulumi-aws/issues/1423
  - https://github.com/pulumi/pulumi-aws/issues/1775
  - https://github.com/pulumi/pulumi-aws/issues/2945
  - https://github.com/pulumi/pulumi-terraform-bridge/commit/c218cba01bf2a241ae2aa46d2439ea228076af88
examples:
  bad:
    - at: rules
      version: 5.41.0
      inputs: &acl {scope: REGIONAL, rules: [{name: geo, priority: 1, action: {block: {}}, statement: {geoMatchStatement: {countryCodes: [NZ]}}}]}
  good:
    - {version: 6.40.0, inputs: *acl}
    - {version: 5.41.0, inputs: {scope: REGIONAL, rules: []}}
