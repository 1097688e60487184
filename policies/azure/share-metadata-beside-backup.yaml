title: A file share removes the metadata that Azure Backup added
effect: refresh-drift
types: [azure:storage/share:Share]
versions: ">=5"
when: "!empty(self.?metadata) && !self.metadata.exists(k, k.lowerAscii() == 'azurebackupprotected')"
property: metadata
rival:
  types: [azure:backup/protectedFileShare:ProtectedFileShare]
  join: [{refers: sourceFileShareName}]
cause: Azure Backup marks a share that it protects in the share's metadata, and an update puts back the program's map.
cure: Add `metadata` to `ignoreChanges`, which also hides your own edits of it.
fix: {ignore: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.80.0/internal/services/recoveryservices/backup_protected_file_share_resource_test.go]
examples:
  bad:
    - at: metadata
      inputs: {name: files, metadata: {team: data}}
      others: &backup [{name: backup, type: "azure:backup/protectedFileShare:ProtectedFileShare", inputs: {sourceFileShareName: "${subject.name}"}}]
  good:
    - {inputs: {name: files}, others: *backup}
    - inputs: {name: files, metadata: {team: data}}
