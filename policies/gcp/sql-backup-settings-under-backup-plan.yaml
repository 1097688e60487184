title: An edit to the backup settings of an instance under a Backup and DR plan is never planned
effect: missed-diff
types: [gcp:sql/databaseInstance:DatabaseInstance]
versions: ">=9.7"
compare: settings.backupConfiguration.*
when: >-
  outputs.settings.backupConfiguration.backupTier == 'ENHANCED' && key in ['enabled', 'binaryLogEnabled',
  'pointInTimeRecoveryEnabled', 'startTime', 'transactionLogRetentionDays'] && output != null && self != output
symptom: the instance has another value, and no update will change it.
cause: The provider ignores these settings while a backup plan manages the instance.
cure: Make the change in the backup plan, and put `{property}` in `ignoreChanges` for as long as the plan manages the instance.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/1e975e09dadf057c51fe1d7a9557f7954c50a2e8]
examples:
  bad:
    - at: settings.backupConfiguration.startTime
      inputs: {settings: {backupConfiguration: {startTime: 02:00}}}
      outputs: {settings: {backupConfiguration: {startTime: 05:00, backupTier: ENHANCED}}}
  good:
    - inputs: {settings: {backupConfiguration: {startTime: 02:00}}}
      outputs: {settings: {backupConfiguration: {startTime: 02:00, backupTier: ENHANCED}}}
