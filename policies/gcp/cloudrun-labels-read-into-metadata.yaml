title: Labels that the program does not set make an older provider update a Cloud Run service on every run
effect: phantom-update
types: [gcp:cloudrun/service:Service]
table:
  - versions: ">=7.11.2, <7.12"
    when: "!has(self.metadata) && !empty(provider.?defaultLabels)"
    property: metadata
    cause: The provider's `defaultLabels` are stored in `metadata`, which this version then plans to remove.
  - versions: ">=3, <4.16"
    each: metadata.labels
    when: size(self) > 0 && !('cloud.googleapis.com/location' in self)
    cause: Cloud Run adds the label `cloud.googleapis.com/location`, which this version plans to remove.
    cure: Upgrade the provider to 4.16.0 or later.
    fix: {upgrade: 4.16.0}
    sources:
      - https://github.com/pulumi/pulumi-gcp/issues/329
      - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG_v3.md
cause: The stored metadata holds labels that the program lacks.
cure: Upgrade the provider.
proof: reported
sources: [https://github.com/pulumi/pulumi-gcp/issues/1734]
examples:
  bad:
    - at: metadata
      version: 7.11.2
      provider: &defaults {defaultLabels: {team: web}}
      inputs: {location: us-east1}
    - at: metadata.labels
      version: 3.1.0
      inputs: &labelled {location: us-east1, metadata: {labels: {team: web}}}
  good:
    - {version: 7.11.2, inputs: {location: us-east1}}
    - {version: 8.0.0, provider: *defaults, inputs: {location: us-east1}}
    - {version: 4.16.0, inputs: *labelled}
