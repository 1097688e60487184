title: Replication task settings that name `EnableLogContext` or the log group are updated on every run
effect: phantom-update
types: [aws:dms/replicationTask:ReplicationTask]
table:
  - {versions: ">=5.40, <6.18.1", each: replicationTaskSettings.Logging.EnableLogContext}
  - {versions: ">=5, <6.18.1", each: replicationTaskSettings.Logging.CloudWatchLogGroup}
when: self != null
cause: This provider version removes the key from the settings that it reads, but not from those of the program.
cure: Upgrade the provider to 6.32.0 or later. Leave out `CloudWatchLogGroup` and `CloudWatchLogStream`, which DMS chooses.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/31136
  - https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/dms/replication_task.go
examples:
  bad:
    - {at: replicationTaskSettings.Logging.EnableLogContext, version: 6.10.0, inputs: {replicationTaskSettings: &context {$json: {Logging: {EnableLogContext: false}}}}}
    - {at: replicationTaskSettings.Logging.CloudWatchLogGroup, version: 5.30.0, inputs: {replicationTaskSettings: {$json: {Logging: {CloudWatchLogGroup: dms-tasks}}}}}
  good:
    - {version: 6.32.0, inputs: {replicationTaskSettings: *context}}
