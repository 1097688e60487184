title: A storage account whose queues and tables have different key types is replaced on every run
effect: phantom-replace
types: [azure:storage/account:Account]
versions: ">=5, <5.69"
# An account that got its key after it was created has the right type.
when: has(self.customerManagedKey) && self.tableEncryptionKeyType != self.queueEncryptionKeyType && !resource.?exists.orValue(false)
property: tableEncryptionKeyType
cause: With a customer-managed key, this version creates the account with the queues' key type for its tables too, and correcting that replaces it.
cure: Upgrade the provider before you create the account.
fix: {upgrade: 5.69.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/25046]
examples:
  bad: [{at: tableEncryptionKeyType, inputs: {customerManagedKey: {keyVaultKeyId: key}, queueEncryptionKeyType: Service, tableEncryptionKeyType: Account}}]
  good:
    - inputs: {customerManagedKey: {keyVaultKeyId: key}, queueEncryptionKeyType: Account, tableEncryptionKeyType: Account}
    - inputs: {queueEncryptionKeyType: Service, tableEncryptionKeyType: Account}
