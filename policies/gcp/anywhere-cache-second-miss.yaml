title: A cache that admits on the second miss is updated on every run
effect: phantom-update
types: [gcp:storage/anywhereCache:AnywhereCache]
versions: <9.31
table:
  - each: admissionPolicy
    when: self == 'admit-on-second-miss' && !resource.?exists.orValue(false)
  # The state of an older cache may still hold the retired policy.
  - compare: admissionPolicy
    when: self == 'admit-on-second-miss' && output == 'admit-on-first-miss'
cause: Cloud Storage has retired this policy and uses `admit-on-first-miss` in its place.
cure: Upgrade the provider to 9.31.0 or later.
fix: {upgrade: 9.31.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/36b35a8daa4a315dacb489626f6c6652cbf17ad6]
examples:
  bad:
    - at: admissionPolicy
      inputs: {admissionPolicy: admit-on-second-miss}
    - at: admissionPolicy
      inputs: {admissionPolicy: admit-on-second-miss}
      outputs: {admissionPolicy: admit-on-first-miss}
  good:
    - {inputs: {admissionPolicy: admit-on-second-miss}, outputs: {}}
    - inputs: {admissionPolicy: admit-on-first-miss}
