title: An App Configuration key that refers to a vault is updated on every run
effect: phantom-update
types: [azure:appconfiguration/configurationKey:ConfigurationKey]
versions: ">=5.64, <5.65"
when: self.type == 'vault' && !has(self.value)
property: value
cause: The reference is read back as the key's value too, and this version plans to remove the value.
cure: Upgrade the provider.
fix: {upgrade: 5.65.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/24702]
examples:
  bad: [{at: value, inputs: {type: vault, vaultKeyReference: "${unknown}"}}]
  good: [{inputs: {type: kv, value: blue}}]
