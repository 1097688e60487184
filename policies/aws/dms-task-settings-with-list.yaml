title: Replication settings that hold character replacements are updated on every run
effect: phantom-update
versions: ">=7"
when: "!empty(json(self).?CharacterSetSettings.?CharacterReplacements)"
table:
  - {types: [aws:dms/replicationTask:ReplicationTask], each: replicationTaskSettings}
  - {types: [aws:dms/replicationConfig:ReplicationConfig], each: replicationSettings}
cause: The provider's comparison of the settings takes any list but `LogComponents` for a change.
cure: Add `{property}` to `ignoreChanges`, and take it out for a run whenever you edit the settings.
fix: {ignore: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/dms/func.taskSettingsEqual.goindex]
examples:
  bad:
    - {at: replicationTaskSettings, type: aws:dms/replicationTask:ReplicationTask, inputs: {replicationTaskSettings: &list {$json: {CharacterSetSettings: {CharacterReplacements: [{SourceCharacterCodePoint: 0, TargetCharacterCodePoint: 32}]}}}}}
    - {at: replicationSettings, type: aws:dms/replicationConfig:ReplicationConfig, inputs: {replicationSettings: *list}}
  good:
    - {type: aws:dms/replicationTask:ReplicationTask, inputs: {replicationTaskSettings: {$json: {Logging: {LogComponents: [{Id: SOURCE_UNLOAD, Severity: LOGGER_SEVERITY_DEFAULT}]}}}}}
