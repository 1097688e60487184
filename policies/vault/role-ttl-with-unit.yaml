title: A role's TTL with a unit is read back in seconds
effect: phantom-update
types: [vault:pkiSecret/secretBackendRole:SecretBackendRole, vault:ssh/secretBackendRole:SecretBackendRole]
# A role for one-time passwords has no TTL, in any spelling.
when: self.matches(r'^(\d+[smhd])+$') && inputs.?keyType.orValue('') != 'otp'
table:
  - each: ttl
  - each: maxTtl
  - {types: [vault:ssh/secretBackendRole:SecretBackendRole], each: notBeforeDuration}
cause: Vault returns the duration as a number of seconds, and the provider compares the text.
cure: Write it in seconds with no unit, such as `"86400"` for `"24h"`.
fix:
  set: >-
    [[['d', 86400], ['h', 3600], ['m', 60], ['s', 1]].map(unit, self.contains(unit[0])
    ? int(self.sub(r'^(.*\D)?(\d+)' + unit[0] + '.*', '$2')) * unit[1] : 0)].map(s, string(s[0] + s[1] + s[2] + s[3]))[0]
  safe: true
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-vault/issues/1524
  - https://github.com/hashicorp/terraform-provider-vault/issues/2344
  - https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_ssh_secret_backend_role.go
examples:
  bad:
    - at: maxTtl
      inputs: {backend: pki, name: web, maxTtl: 72h}
    - at: ttl
      type: vault:ssh/secretBackendRole:SecretBackendRole
      inputs: {backend: ssh, name: ops, keyType: ca, ttl: 30m0s}
    - at: notBeforeDuration
      type: vault:ssh/secretBackendRole:SecretBackendRole
      inputs: {name: ops, keyType: ca, notBeforeDuration: 30s}
  good:
    - inputs: {backend: pki, name: web, ttl: "3600", maxTtl: "259200"}
    - note: A role that takes its TTLs from the mount.
      type: vault:ssh/secretBackendRole:SecretBackendRole
      inputs: {backend: ssh, name: ops, keyType: ca}
