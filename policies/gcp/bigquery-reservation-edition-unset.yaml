title: A BigQuery reservation without `edition` is replaced on every run
family: filled-in
effect: phantom-replace
types: [gcp:bigquery/reservation:Reservation]
versions: '>=6.54, <6.60'
path: edition
value: ENTERPRISE
table:
  - {always: true, when: "!resource.?exists.orValue(false)"}
  # The state of an older reservation may hold no value.
  - {always: false}
cure: Upgrade the provider to 6.60.0 or later.
fix: {upgrade: 6.60.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/39b6b4525e1b43d025e1f41f8e94ee4e4920f2b7]
