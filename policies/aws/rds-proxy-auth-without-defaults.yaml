title: A proxy's `auths` entry leaves out `authScheme` or `iamAuth`
effect: phantom-update
types: [aws:rds/proxy:Proxy]
each: auths[*]
cause: RDS fills in `SECRETS` and `DISABLED`, and the provider then takes the entry for a different one.
cure: "Write whichever of `authScheme: SECRETS` and `iamAuth: DISABLED` the entry lacks."
fix: {set: {iamAuth: "self.?iamAuth.orValue('DISABLED')", authScheme: "self.?authScheme.orValue('SECRETS')"}, safe: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/20119
  - https://github.com/hashicorp/terraform-provider-aws/pull/21042
table:
  - {versions: "<6.23", when: "!has(self.iamAuth)", property: iamAuth}
  - {versions: "<6.23", when: "has(self.iamAuth) && !has(self.authScheme)", property: authScheme}
  # From upstream 5.37 the entries are a set. It is stored as planned only if no password type is left for RDS to choose.
  - versions: ">=6.23"
    when: "!has(self.iamAuth) && inputs.auths.exists(a, !has(a.clientPasswordAuthType))"
    property: iamAuth
  - versions: ">=6.23"
    when: "has(self.iamAuth) && !has(self.authScheme) && inputs.auths.exists(a, !has(a.clientPasswordAuthType))"
    property: authScheme
  - versions: ">=6.23"
    effect: refresh-drift
    when: "!has(self.iamAuth) && inputs.auths.all(a, has(a.clientPasswordAuthType))"
    property: iamAuth
  - versions: ">=6.23"
    effect: refresh-drift
    when: "has(self.iamAuth) && !has(self.authScheme) && inputs.auths.all(a, has(a.clientPasswordAuthType))"
    property: authScheme
examples:
  bad:
    - {at: "auths[0].iamAuth", version: 6.0.2, inputs: &bare {engineFamily: POSTGRESQL, auths: [{secretArn: "${unknown}"}]}}
    - {at: "auths[0].authScheme", version: 6.0.2, inputs: &iam {engineFamily: POSTGRESQL, auths: [{iamAuth: REQUIRED, secretArn: "${unknown}"}]}}
    - {at: "auths[0].iamAuth", version: 7.0.0, inputs: *bare}
    - {at: "auths[0].authScheme", version: 7.0.0, inputs: *iam}
    - {at: "auths[0].iamAuth", version: 7.0.0, inputs: {auths: [{clientPasswordAuthType: POSTGRES_MD5, secretArn: "${unknown}"}]}}
    - {at: "auths[0].authScheme", version: 7.0.0, inputs: {auths: [{clientPasswordAuthType: POSTGRES_MD5, iamAuth: REQUIRED, secretArn: "${unknown}"}]}}
  good:
    - inputs: {engineFamily: POSTGRESQL, auths: [{authScheme: SECRETS, iamAuth: DISABLED, secretArn: "${unknown}"}]}
    - note: End-to-end IAM authentication needs no entry.
      inputs: {engineFamily: POSTGRESQL, defaultAuthScheme: IAM_AUTH}
