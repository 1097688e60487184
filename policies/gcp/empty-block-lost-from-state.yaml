title: A setting that is made with an empty object is updated on every run
effect: phantom-update
when: self == {}
table:
  - types: [gcp:privilegedaccessmanager/entitlement:entitlement]
    versions: "<7.30.2"
    each: requesterJustificationConfig.*
  - types: [gcp:firestore/field:Field]
    versions: "<7.31"
    each: indexConfig
    sources: [https://github.com/pulumi/pulumi-gcp/issues/2166]
  - types: [gcp:firestore/backupSchedule:BackupSchedule]
    versions: "<7.29"
    each: dailyRecurrence
    sources: [https://github.com/pulumi/pulumi-gcp/commit/605c5c9b069920016891f4b93f92c8ef93d85f2b]
  - types: [gcp:datastream/connectionProfile:ConnectionProfile]
    versions: <7.18
    each: bigqueryProfile
    sources: [https://github.com/pulumi/pulumi-gcp/commit/6aeb8a947a6aa70705c85ba6580822aa7feeafc3]
    examples:
      bad:
        - at: bigqueryProfile
          inputs: {bigqueryProfile: {}}
cause: This provider version loses an empty object on its way into the state, and then plans to add it.
cure: Upgrade the provider to 7.31.0 or later.
fix: {upgrade: 7.31.0}
proof: reported
sources: [https://github.com/pulumi/pulumi-gcp/issues/2167]
examples:
  bad:
    - at: requesterJustificationConfig.unstructured
      type: gcp:privilegedaccessmanager/entitlement:entitlement
      version: 7.30.0
      inputs: &entitlement {entitlementId: admin, requesterJustificationConfig: {unstructured: {}}}
    - {at: indexConfig, type: gcp:firestore/field:Field, version: 7.30.2, inputs: {collection: logs, field: body, indexConfig: {}}}
    - at: dailyRecurrence
      type: gcp:firestore/backupSchedule:BackupSchedule
      version: 7.28.0
      inputs: {dailyRecurrence: {}}
  good:
    - {type: gcp:privilegedaccessmanager/entitlement:entitlement, version: 7.30.2, inputs: *entitlement}
    - type: gcp:firestore/field:Field
      version: 7.30.2
      inputs: {collection: logs, field: time, indexConfig: {indexes: [{order: ASCENDING}]}}
