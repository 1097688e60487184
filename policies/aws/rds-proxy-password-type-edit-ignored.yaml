title: An edit to a proxy's `clientPasswordAuthType` is never planned
effect: missed-diff
types: [aws:rds/proxy:Proxy]
# Before upstream 5.37 the entries were a list, and each field was compared.
versions: ">=6.23"
compare: auths[*]
when: >-
  outputs.auths.exists(a, a.secretArn == self.secretArn && a.clientPasswordAuthType != self.clientPasswordAuthType)
  && !outputs.auths.exists(a, a.secretArn == self.secretArn && a.clientPasswordAuthType == self.clientPasswordAuthType)
property: clientPasswordAuthType
cause: The provider tells entries of `auths` apart by their other fields, so it does not see this one change.
cure: Change the entry's `description` in the same update.
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/49544]
examples:
  bad:
    - at: auths[0].clientPasswordAuthType
      inputs: {auths: [{authScheme: SECRETS, iamAuth: DISABLED, secretArn: login, clientPasswordAuthType: MYSQL_CACHING_SHA2_PASSWORD}]}
      outputs: {auths: [{authScheme: SECRETS, iamAuth: DISABLED, secretArn: login, clientPasswordAuthType: MYSQL_NATIVE_PASSWORD}]}
  good:
    - inputs: {auths: [{authScheme: SECRETS, iamAuth: DISABLED, secretArn: login}]}
      outputs: {auths: [{authScheme: SECRETS, iamAuth: DISABLED, secretArn: login, clientPasswordAuthType: MYSQL_NATIVE_PASSWORD}]}
    - note: Two secrets, each with its own type.
      inputs:
        auths:
          - {authScheme: SECRETS, iamAuth: DISABLED, secretArn: login, clientPasswordAuthType: MYSQL_CACHING_SHA2_PASSWORD}
          - {authScheme: SECRETS, iamAuth: DISABLED, secretArn: legacy, clientPasswordAuthType: MYSQL_NATIVE_PASSWORD}
      outputs: {name: orders}
