title: An uptime check whose target has no `project_id` label is replaced on every run
effect: phantom-replace
types: [gcp:monitoring/uptimeCheckConfig:UptimeCheckConfig]
versions: "<7.25"
each: monitoredResource.labels
when: "!('project_id' in self)"
cause: The API adds the label, and a check's target cannot be changed in place.
cure: Add the `project_id` label with the id of the check's own project, or upgrade the provider to 7.25.0.
fix: {upgrade: 7.25.0}
proof: reported
sources:
  - https://github.com/GoogleCloudPlatform/magic-modules/pull/10694
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG_v5.md
examples:
  bad:
    - {at: monitoredResource.labels, version: 7.24.0, inputs: &check {monitoredResource: {type: uptime_url, labels: {host: example.org}}}}
  good:
    - {version: 7.24.0, inputs: {monitoredResource: {type: uptime_url, labels: {host: example.org, project_id: shop}}}}
    - {version: 7.25.0, inputs: *check}
