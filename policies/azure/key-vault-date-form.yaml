title: A Key Vault date with a fraction or an offset is planned again on every run
effect: phantom-update
types: [azure:keyvault/secret:Secret, azure:keyvault/key:Key, azure:keyvault/managedHardwareSecurityModuleKey:ManagedHardwareSecurityModuleKey]
versions: ">=5"
when: self.matches('T[0-9:]{8}[.+-]')
cause: Key Vault keeps whole seconds in UTC, and the provider compares the text.
cure: Write the date in UTC and in whole seconds, ending in `Z`.
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/keyvault/key_vault_secret_resource.go
  - https://github.com/hashicorp/terraform-provider-azuread/issues/1545
  - "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.7.0/internal/services/keyvault/key_vault_key_resource.go"
table:
  - each: expirationDate
    types: [azure:keyvault/secret:Secret, azure:keyvault/managedHardwareSecurityModuleKey:ManagedHardwareSecurityModuleKey]
  - {each: expirationDate, types: &key [azure:keyvault/key:Key], versions: ">=5, <5.68"}
  - {each: expirationDate, types: *key, versions: ">=6.8"}
  # In between, a key is replaced unless the new date is later than the stored one, as it is by a fraction above zero.
  - {each: expirationDate, types: *key, versions: ">=5.68, <6.8", when: "self.matches('[.]0*[1-9]')"}
  - each: expirationDate
    types: *key
    versions: ">=5.68, <6.8"
    effect: phantom-replace
    when: self.matches('T[0-9:]{8}([.]0+Z|([.]0+)?[+-])')
    cause: Key Vault keeps whole seconds in UTC. This version compares the text, and replaces the key unless the date is later.
    cure: Write the same moment in UTC and in whole seconds, ending in `Z`. For a deployed key, that is the date in its outputs.
  - each: notBeforeDate
examples:
  bad:
    - at: expirationDate
      inputs: {expirationDate: "2030-01-31T12:00:00.000Z"}
    - {at: expirationDate, type: azure:keyvault/key:Key, version: 5.60.0, inputs: {expirationDate: "2030-01-31T12:00:00.000Z"}}
    - {at: expirationDate, type: azure:keyvault/key:Key, version: 6.0.0, inputs: {expirationDate: "2030-01-31T12:00:00.000Z"}}
    - {at: expirationDate, type: azure:keyvault/key:Key, version: 6.0.0, inputs: {expirationDate: "2030-01-31T12:00:00.250Z"}}
    - {at: expirationDate, type: azure:keyvault/key:Key, version: 6.8.0, inputs: {expirationDate: "2030-01-31T12:00:00.000Z"}}
    - at: notBeforeDate
      type: azure:keyvault/key:Key
      inputs: {notBeforeDate: "2030-01-31T12:00:00+02:00"}
  good:
    - inputs: {expirationDate: "2030-01-31T12:00:00Z"}
    - note: a secret that never expires, and whose value is a date
      inputs: {name: rotated-at, value: "2030-01-31T12:00:00.000Z"}
