title: A PKI role's `notBeforeDuration` is stored in another form
effect: phantom-update
types: [vault:pkiSecret/secretBackendRole:SecretBackendRole]
each: notBeforeDuration
# A bare zero, an amount that fills a larger unit, or a zero unit at the end.
when: self.matches(r'^0$|^([6-9]\d|[1-9]\d{2,})[sm]$|m0s$|h0m$')
cause: The provider prints the duration that Vault returns in hours, minutes and seconds, and compares the text.
cure: "Write the duration in the largest of those units, with no zero at the end: `1m` for `60s`, and `0s` for `0`."
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_pki_secret_backend_role.go#L653
examples:
  bad:
    - at: notBeforeDuration
      inputs: {name: web, notBeforeDuration: 60s}
    - at: notBeforeDuration
      inputs: {name: web, notBeforeDuration: "0"}
  good:
    - inputs: {name: web, notBeforeDuration: 30s}
    - inputs: {name: web, notBeforeDuration: 1h30m}
