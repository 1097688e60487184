title: Compute metadata plans to remove the login keys that the console or gcloud added
effect: refresh-drift
compare: .
when: "['ssh-keys', 'windows-keys'].exists(name, name in output.metadata && !(name in self.?metadata.orValue({})))"
property: metadata
table:
  - types: [gcp:compute/projectMetadata:ProjectMetadata]
    cure: Import each of your own keys as a `ProjectMetadataItem`. Drop this resource with `pulumi state delete`, since deleting it clears the project's metadata.
  - types: [gcp:compute/instance:Instance]
    cure: >-
      Put `metadata["ssh-keys"]` or `metadata["windows-keys"]` in `ignoreChanges`, if those logins should stay. Refresh
      before any other edit to the metadata, which sends the stored keys and can bring back one that was revoked.
cause: Logging in from the console or gcloud adds a key to the metadata, and this resource owns the whole map.
cure: Leave the login keys to the console and gcloud.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/compute_project_metadata.html.markdown]
examples:
  bad:
    - at: metadata
      type: gcp:compute/projectMetadata:ProjectMetadata
      inputs: {metadata: {env: prod}}
      outputs: &keys {metadata: {env: prod, ssh-keys: "dana:ssh-ed25519 AAAA"}}
    - at: metadata
      type: gcp:compute/instance:Instance
      inputs: {metadata: {role: web}}
      outputs: {metadata: {role: web, ssh-keys: ops:ssh-ed25519 AAAA}}
  good:
    - {type: gcp:compute/projectMetadata:ProjectMetadata, inputs: *keys, outputs: *keys}
    - {type: gcp:compute/instance:Instance, inputs: {metadata: {env: prod}}, outputs: *keys, ignoreChanges: ['metadata["ssh-keys"]']}
