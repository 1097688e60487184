title: A scheduled data pipeline without a scheduler account is replaced on every run
family: filled-in
effect: phantom-replace
types: [gcp:dataflow/pipeline:Pipeline]
versions: <7.6
path: schedulerServiceAccountEmail
value: 1234-compute@developer.gserviceaccount.com
always: true
when: has(inputs.scheduleInfo)
given: {scheduleInfo: {schedule: 0 4 * * *}}
cause: The service fills in the default Compute Engine account, and this provider version replaces the pipeline to remove it.
cure: Upgrade the provider to 7.6.0 or later.
fix: {upgrade: 7.6.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/f8d64c1e8e6bb97977fef58771eaf47202a6b87f]
