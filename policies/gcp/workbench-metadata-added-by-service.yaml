title: A Workbench instance with its own metadata is updated on every run, to remove a key that Workbench adds
effect: phantom-update
types: [gcp:workbench/instance:Instance]
compare: gceSetup.metadata
when: "!empty(self) && !empty(output) && row.key in output && !(row.key in self)"
table:
  - {versions: <8.13, values: {key: resource-url}}
  - {versions: <8.30, values: {key: instance-region}}
cause: Workbench adds `resource-url` and `instance-region` to the metadata, and this provider version does not overlook both.
cure: Upgrade the provider to 8.30.0 or later.
fix: {upgrade: 8.30.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/99ca7145c1266c790f897b2196d789fe77dfe2e4
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/06ef41e4e1dcf20b3dcef0c018266d2f895e9224
examples:
  bad:
    - at: gceSetup.metadata
      version: 8.12.0
      inputs: {gceSetup: {metadata: {idle-timeout-seconds: "3600"}}}
      outputs: {gceSetup: {metadata: {idle-timeout-seconds: "3600", resource-url: "https://notebooks.googleapis.com/v2/lab"}}}
    - at: gceSetup.metadata
      version: 8.29.0
      inputs: {gceSetup: {metadata: {idle-timeout-seconds: "3600"}}}
      outputs: {gceSetup: {metadata: {idle-timeout-seconds: "3600", instance-region: us-east1}}}
  good:
    - version: 8.30.0
      inputs: {gceSetup: {metadata: {idle-timeout-seconds: "3600"}}}
      outputs: {gceSetup: {metadata: {idle-timeout-seconds: "3600", instance-region: us-east1}}}
    - version: 8.29.0
      inputs: {gceSetup: {machineType: e2-standard-4}}
      outputs: {gceSetup: {machineType: e2-standard-4, metadata: {instance-region: us-east1}}}
