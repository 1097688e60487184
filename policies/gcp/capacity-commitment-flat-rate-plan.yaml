title: A BigQuery capacity commitment with a flat-rate plan is updated on every run
effect: phantom-update
types: [gcp:bigquery/capacityCommitment:CapacityCommitment]
when: self.matches('^(FLEX|MONTHLY|ANNUAL)_FLAT_RATE$')
table:
  - versions: <8.19
    each: renewalPlan
    cure: Upgrade the provider to 8.19.0 or later.
    fix: {upgrade: 8.19.0}
    examples:
      bad:
        - {at: renewalPlan, inputs: {plan: ANNUAL, renewalPlan: FLEX_FLAT_RATE}}
  - versions: <6.59
    each: plan
    cure: Upgrade the provider to 6.59.0 or later.
    fix: {upgrade: 6.59.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/ff8b48ba9dea786d2f5a4db44685aa2605fcf101]
    examples:
      bad:
        - {at: plan, inputs: {plan: FLEX_FLAT_RATE}}
cause: The API returns the plan without `_FLAT_RATE`, and this provider version compares the text.
cure: Upgrade the provider.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/53e47d0cf3941843360138515be42700b0cdf568]
examples:
  good:
    - {version: 8.18.0, inputs: {plan: FLEX_FLAT_RATE}}
