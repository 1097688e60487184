title: A PKI role's `serverFlag` or `clientFlag` cannot be turned off
effect: phantom-update
types: [vault:pkiSecret/secretBackendRole:SecretBackendRole]
versions: ">=5.13, <5.14"
each: "*"
when: key in ['serverFlag', 'clientFlag'] && self == false
cause: This release does not send a false flag, so Vault keeps it on and the role's certificates keep that use.
cure: Upgrade to 5.14.0 or later. The next update then turns the flag off.
fix: {upgrade: 5.14.0}
ignorable: false
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-vault/commit/e18733f4edbe5c63a87031b8d38cc13737ca7639
  - https://github.com/hashicorp/terraform-provider-vault/blob/v3.17.0/vault/resource_pki_secret_backend_role.go
examples:
  bad:
    - {at: serverFlag, inputs: &role {backend: pki, name: clients, serverFlag: false, clientFlag: true}}
  good:
    - {version: 5.14.0, inputs: *role}
    - inputs: {backend: pki, name: any, serverFlag: true, clientFlag: true}
