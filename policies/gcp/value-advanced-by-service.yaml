title: A value that the service moves on by itself is set back on every run
effect: phantom-update
table:
  - types: [gcp:container/cluster:Cluster]
    versions: "<9.22"
    compare: databaseEncryption.state
    when: self == 'ENCRYPTED' && output == 'ALL_OBJECTS_ENCRYPTION_ENABLED'
    cause: GKE reports encryption under a newer name, which this provider version does not know.
    cure: Upgrade the provider to 9.22.0 or later.
  - types: [gcp:sql/databaseInstance:DatabaseInstance]
    versions: "<8.28"
    effect: refresh-drift
    compare: databaseVersion
    when: self == 'MYSQL_8_0' && output.startsWith('MYSQL_8_0_') && int(output.sub('^MYSQL_8_0_', '')) >= 35
    cause: An automatic upgrade added the minor version to the name.
    cure: Upgrade the provider to 8.28.0 or later.
  - types: [gcp:essentialcontacts/documentAiProcessorDefaultVersion:DocumentAiProcessorDefaultVersion]
    effect: phantom-replace
    each: version
    when: self.matches('/(stable|rc)$')
    cause: The API returns the version that the release channel points at.
    cure: Name the version that the state holds, or put `version` in `ignoreChanges`.
    sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/document_ai_processor_default_version.html.markdown]
cause: The service reports a later value than the program sets.
cure: Upgrade the provider.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md]
examples:
  bad:
    - at: databaseEncryption.state
      type: gcp:container/cluster:Cluster
      version: 9.21.0
      inputs: &encrypted {databaseEncryption: {state: ENCRYPTED}}
      outputs: {databaseEncryption: {state: ALL_OBJECTS_ENCRYPTION_ENABLED}}
    - at: databaseVersion
      type: gcp:sql/databaseInstance:DatabaseInstance
      version: 8.27.0
      inputs: {databaseVersion: MYSQL_8_0}
      outputs: {databaseVersion: MYSQL_8_0_40}
    - at: version
      type: gcp:essentialcontacts/documentAiProcessorDefaultVersion:DocumentAiProcessorDefaultVersion
      inputs: {processor: processors/1, version: processors/1/processorVersions/stable}
  good:
    - {type: gcp:container/cluster:Cluster, version: 9.21.0, inputs: *encrypted, outputs: *encrypted}
    - type: gcp:essentialcontacts/documentAiProcessorDefaultVersion:DocumentAiProcessorDefaultVersion
      inputs: {processor: processors/1, version: processors/1/processorVersions/pretrained-ocr-v2}
