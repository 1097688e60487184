title: A dataset without `maxTimeTravelHours` is updated on every run
family: filled-in
types: [gcp:bigquery/dataset:Dataset]
versions: '>=6.42, <6.51'
path: maxTimeTravelHours
value: '168'
table:
  - {always: true, when: "!resource.?exists.orValue(false)"}
  # The state of an older dataset may hold no value.
  - {always: false}
cure: Upgrade the provider to 6.51.0 or later.
fix: {upgrade: 6.51.0}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/13693
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/8a3d67e01de718bae20669c71737eb747b5a580d
