title: A web ACL whose rule has an empty action block is updated on every run
effect: phantom-update
types: [aws:wafv2/webAcl:WebAcl]
versions: ">=4, <6"
each: rules
when: >-
  self.exists(r, ['action', 'overrideAction'].exists(k, k in r && r[k].exists(kind, r[k][kind] == {})))
cause: "These versions save a block such as `none: {}` as null, so the rule never matches the saved state."
cure: Upgrade the provider to 6.40.0 or later.
fix: {upgrade: 6.40.0}
proof: reported
sources:
  - https://github.com/pulumi/pulumi-aws/issues/1423
  - https://github.com/pulumi/pulumi-aws/issues/1775
  - https://github.com/pulumi/pulumi-aws/issues/2945
examples:
  bad:
    - at: rules
      version: 5.42.0
      inputs: &acl {scope: REGIONAL, rules: [{name: geo, priority: 1, action: {block: {}}, statement: {geoMatchStatement: {countryCodes: [NZ]}}}]}
  good:
    - {version: 6.40.0, inputs: *acl}
    - {version: 5.42.0, inputs: {scope: REGIONAL, rules: []}}
