title: An edit to a Cloud SQL instance's settings is reported as applied, and is never sent
effect: missed-diff
types: [gcp:sql/databaseInstance:DatabaseInstance]
versions: ">=9.35, <9.36.1"
when: has(self.settings)
property: settings
symptom: an edit will be reported as applied while the instance keeps its old settings.
ignorable: false
cause: These releases read the instance in the middle of an update, and then send what they read in place of the edit.
cure: >-
  Upgrade the provider to 9.36.1 or later. The next update then applies the edits that were missed, and some, such as a
  new tier, restart the instance.
fix: {upgrade: 9.36.1}
proof: reported
sources:
  - https://github.com/pulumi/pulumi-gcp/issues/3970
  - https://github.com/pulumi/pulumi-gcp/issues/3988
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/2e4184b542b6fa9fdfb8c00fd26cbf0a2aa9ebcb
examples:
  bad:
    - {at: settings, version: 9.36.0, inputs: &instance {settings: {tier: db-g1-small}}}
  good:
    - {version: 9.34.1, inputs: *instance}
    - {version: 9.36.1, inputs: *instance}
