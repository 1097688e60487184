title: An encrypted replica or restored database that lacks `storageEncrypted` is replaced on every run
effect: phantom-replace
types: [aws:rds/instance:Instance]
property: storageEncrypted
table:
  # An unknown key may turn out empty, as that of an unencrypted source does, unless it comes from KMS.
  - when: >-
      has(self.replicateSourceDb) && has(self.kmsKeyId) && !self.?storageEncrypted.orValue(false)
      && (unknown(self.kmsKeyId) ? dependencies.kmsKeyId.exists(t, t.startsWith('aws:kms/')) : self.kmsKeyId != '')
  - compare: .
    when: >-
      (has(self.replicateSourceDb) || has(self.snapshotIdentifier) || has(self.restoreToPointInTime))
      && !self.?storageEncrypted.orValue(false) && outputs.storageEncrypted
cause: A copy of an encrypted database is encrypted too. The provider takes the absent flag as false, and a change to it replaces the database.
cure: Set `storageEncrypted` to true.
fix: {set: "true", safe: true}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/rds/func.resourceInstance.goindex
examples:
  bad:
    - at: storageEncrypted
      inputs: {replicateSourceDb: primary, kmsKeyId: "${key.arn}"}
      others: [{name: key, type: aws:kms/key:Key, inputs: {}}]
    - {at: storageEncrypted, inputs: {replicateSourceDb: primary, kmsKeyId: "arn:aws:kms:us-east-1:123456789012:key/1"}}
    - {at: storageEncrypted, inputs: {snapshotIdentifier: nightly}, outputs: {storageEncrypted: true}}
  good:
    - note: The source is not encrypted, so its key is empty.
      inputs: {replicateSourceDb: "${primary.identifier}", kmsKeyId: "${primary.kmsKeyId}"}
      others: [{name: primary, type: aws:rds/instance:Instance, inputs: {engine: mysql}}]
    - {inputs: {snapshotIdentifier: nightly}, outputs: {storageEncrypted: false}}
