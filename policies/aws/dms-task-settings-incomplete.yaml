title: Replication settings that leave out a section are updated on every run
effect: phantom-update
when: >-
  ['ErrorBehavior', 'ChangeProcessingTuning', 'StreamBufferSettings', 'ControlTablesSettings'].exists(section, !(section in json(self)))
# Upstream 5.32 began to overlook some defaults, and 5.46 all that the program leaves out.
table:
  - {types: [aws:dms/replicationTask:ReplicationTask], versions: "<6.18.1", each: replicationTaskSettings}
  - {types: [aws:dms/replicationConfig:ReplicationConfig], versions: ">=6.4, <6.18.1", each: replicationSettings}
cause: DMS returns every setting with its default, and this provider version compares the whole document.
cure: Upgrade the provider to 6.32.0 or later.
fix: {upgrade: 6.32.0}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/pull/36936
  - https://github.com/hashicorp/terraform-provider-aws/issues/35493
  - https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/dms/replication_task.go
examples:
  bad:
    - {at: replicationTaskSettings, type: aws:dms/replicationTask:ReplicationTask, version: 6.10.0, inputs: {replicationTaskSettings: &part {$json: {Logging: {EnableLogging: true}}}}}
    - {at: replicationSettings, type: aws:dms/replicationConfig:ReplicationConfig, version: 6.10.0, inputs: {replicationSettings: *part}}
  good:
    - {type: aws:dms/replicationTask:ReplicationTask, version: 6.32.0, inputs: {replicationTaskSettings: *part}}
