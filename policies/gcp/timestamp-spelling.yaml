title: A time with a zone offset or a fraction of zeros is updated on every run
effect: phantom-update
when: self.matches('T.*([+-][0-9]{2}:[0-9]{2}|[.]0+Z)$')
table:
  - {types: [gcp:secretmanager/secret:Secret, gcp:secretmanager/regionalSecret:RegionalSecret], each: expireTime}
  - types: [gcp:secretmanager/secret:Secret, gcp:secretmanager/regionalSecret:RegionalSecret]
    each: rotation.nextRotationTime
  - {types: [gcp:redis/instance:Instance], each: persistenceConfig.rdbSnapshotStartTime}
  - {types: [gcp:pubsub/topic:Topic], each: ingestionDataSourceSettings.cloudStorage.minimumObjectCreateTime}
cause: >-
  The API returns the time in UTC with no empty fraction, and the provider compares the text. JavaScript's
  `toISOString` and Python's `isoformat` write other forms.
cure: Write the same moment in UTC, in whole seconds and with a final `Z`.
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/website/docs/r/secret_manager_secret.html.markdown?plain=1#L214
  - https://github.com/protocolbuffers/protobuf/blob/01a5e53e119ea0858dbdcf10c684f42157c499cb/src/google/protobuf/timestamp.proto
examples:
  bad:
    - {at: expireTime, type: gcp:secretmanager/secret:Secret, inputs: {expireTime: "2045-01-01T00:00:00.000Z"}}
    - at: rotation.nextRotationTime
      type: gcp:secretmanager/secret:Secret
      inputs: {rotation: {nextRotationTime: "2045-01-01T02:00:00+02:00"}}
    - at: persistenceConfig.rdbSnapshotStartTime
      type: gcp:redis/instance:Instance
      inputs: {persistenceConfig: {rdbSnapshotStartTime: "2045-01-01T00:00:00+00:00"}}
    - at: ingestionDataSourceSettings.cloudStorage.minimumObjectCreateTime
      type: gcp:pubsub/topic:Topic
      inputs: {ingestionDataSourceSettings: {cloudStorage: {minimumObjectCreateTime: "2025-01-01T00:00:00.000Z"}}}
  good:
    - {type: gcp:secretmanager/secret:Secret, inputs: {expireTime: "2045-01-01T00:00:00Z"}}
    - {type: gcp:secretmanager/secret:Secret, inputs: {expireTime: "2045-01-01T00:00:00.250Z"}}
