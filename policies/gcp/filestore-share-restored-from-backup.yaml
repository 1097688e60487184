title: A Filestore instance whose share was restored from a backup is replaced
family: filled-in
effect: phantom-replace
types: [gcp:filestore/instance:Instance]
versions: ">=7.8"
path: fileShares.sourceBackup
value: projects/shop/locations/us-east1/backups/nightly
symptom: the next update will replace the instance with an empty one.
cause: Filestore records the backup that a share was restored from. The program names none, and the provider can remove it only by replacing the instance.
cure: >-
  Add `fileShares.sourceBackup` to `ignoreChanges`. If the instance is later replaced for another reason, the new one
  lacks the current files: it starts empty, or from that backup.
proof: reported
sources:
  - https://github.com/2i2c-org/infrastructure/issues/4655
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/filestore/resource_filestore_instance.go#L258
