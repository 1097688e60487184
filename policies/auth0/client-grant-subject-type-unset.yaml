title: A client grant with no `subjectType` is replaced on every run
effect: phantom-replace
types: [auth0:index/clientGrant:ClientGrant]
versions: ">=3.26, <3.27"
when: "!has(self.subjectType)"
property: subjectType
cause: Auth0 reports the subject type `client`, and this release plans to remove it, which takes a new grant.
cure: Upgrade to 3.27.0 or later.
fix: {upgrade: 3.27.0}
proof: reported
sources:
  - https://github.com/pulumi/pulumi-auth0/issues/984
  - https://github.com/auth0/terraform-provider-auth0/commit/328286f2b7645eb62909fb390732b961ccaf7b62
examples:
  bad:
    - {at: subjectType, inputs: &grant {clientId: abc, audience: "https://api.example.com", scopes: [read]}}
  good:
    - {version: 3.27.0, inputs: *grant}
    - inputs: {clientId: abc, audience: "https://api.example.com", scopes: [read], subjectType: client}
