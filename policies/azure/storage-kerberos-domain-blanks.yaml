title: A storage account with Entra Kerberos and a partial `activeDirectory` is updated on every run
family: filled-in
types: [azure:storage/account:Account]
versions: ">=5.51"
always: true
value: " "
when: inputs.azureFilesAuthentication.directoryType == 'AADKERB'
cause: Azure returns a single space for each domain detail that was left out, and the provider plans to remove it.
cure: Add `{property}` to `ignoreChanges`, or give it the domain's value.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/Azure/terraform-azurerm-avm-res-storage-storageaccount/issues/310
  - "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storage/storage_account_resource_test.go#L3806-L3825"
table:
  - path: azureFilesAuthentication.activeDirectory.domainSid
    given: {azureFilesAuthentication: {directoryType: AADKERB, activeDirectory: {storageSid: S-1, forestName: example.com, netbiosDomainName: EXAMPLE}}}
  - path: azureFilesAuthentication.activeDirectory.storageSid
    given: {azureFilesAuthentication: {directoryType: AADKERB, activeDirectory: {domainSid: S-1, forestName: example.com, netbiosDomainName: EXAMPLE}}}
  - path: azureFilesAuthentication.activeDirectory.forestName
    given: {azureFilesAuthentication: {directoryType: AADKERB, activeDirectory: {domainSid: S-1, storageSid: S-1, netbiosDomainName: EXAMPLE}}}
  - path: azureFilesAuthentication.activeDirectory.netbiosDomainName
    given: {azureFilesAuthentication: {directoryType: AADKERB, activeDirectory: {domainSid: S-1, storageSid: S-1, forestName: example.com}}}
