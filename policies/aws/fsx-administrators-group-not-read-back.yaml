title: A storage virtual machine with a `fileSystemAdministratorsGroup` is replaced on every run
effect: phantom-replace
types: [aws:fsx/ontapStorageVirtualMachine:OntapStorageVirtualMachine]
versions: ">=5, <6.2"
each: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.fileSystemAdministratorsGroup
when: self != ''
cause: FSx does not return the group, and this provider version stores that as a change which forces a replacement.
cure: Upgrade the provider to 6.3.0 or later.
fix: {upgrade: 6.3.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/commit/e35e78d967abf55ace09bfe3792bc2975987fa12]
examples:
  bad:
    - at: activeDirectoryConfiguration.selfManagedActiveDirectoryConfiguration.fileSystemAdministratorsGroup
      inputs: {activeDirectoryConfiguration: {selfManagedActiveDirectoryConfiguration: {domainName: corp.example.com, fileSystemAdministratorsGroup: Admins}}}
  good: [{inputs: {activeDirectoryConfiguration: {selfManagedActiveDirectoryConfiguration: {domainName: corp.example.com}}}}]
