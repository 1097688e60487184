title: A generic secret that writes an auth method's role is updated on every run
effect: phantom-update
types: [vault:generic/secret:Secret]
when: >-
  self.path.matches('^/?auth/(.+/roles?|.*userpass.*/users)/[^/]+$') && !isSet(self.?disableRead)
  && !['token_type', 'token_explicit_max_ttl'].all(k, k in json(self.dataJson))
property: dataJson
cause: Vault returns the role with all its defaults, and the provider compares the whole answer with `dataJson`.
cure: "Set `disableRead: true`. Changes made outside the program then go unseen."
fix: {set: {$.disableRead: "true"}}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-vault/issues/525, https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_generic_secret.go]
examples:
  bad:
    - {at: dataJson, inputs: {path: auth/aws/role/admin, dataJson: {$json: {auth_type: iam}}}}
  good:
    - inputs: {path: auth/aws/role/admin, disableRead: true, dataJson: {$json: {auth_type: iam}}}
    - inputs: {path: secret/auth/aws/role/admin, dataJson: {$json: {auth_type: iam}}}
    - inputs: {path: auth/radius/users/app, dataJson: {$json: {policies: [read]}}}
