title: A premium file storage account whose `shareProperties` lack `smb` is updated on every run
effect: phantom-update
types: [azure:storage/account:Account]
versions: ">=5.60"
each: shareProperties
when: "!has(self.smb) && inputs.accountKind == 'FileStorage' && inputs.accountTier == 'Premium'"
property: smb
cause: Azure always returns the SMB Multichannel switch for such an account, and the provider plans to remove the block.
cure: Add `smb` with the `multichannelEnabled` that you want, which on a deployed account is the one in its outputs.
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storage/storage_account_resource_test.go#L5073-L5092", "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storage/storage_account_resource.go#L3285-L3327"]
examples:
  bad: [{at: shareProperties.smb, inputs: {accountKind: FileStorage, accountTier: Premium, shareProperties: {retentionPolicy: {days: 7}}}}]
  good:
    - inputs: {accountKind: FileStorage, accountTier: Premium, shareProperties: {smb: {multichannelEnabled: true}}}
    - inputs: {accountKind: StorageV2, accountTier: Standard, shareProperties: {retentionPolicy: {days: 7}}}
