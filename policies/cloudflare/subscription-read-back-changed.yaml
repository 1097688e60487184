title: An enterprise subscription is read back with other values
effect: refresh-drift
types: [cloudflare:index/zoneSubscription:ZoneSubscription]
# Version 6.3 reads neither value back.
versions: ">=6.4"
table:
  - each: frequency
    when: inputs.ratePlan.id == 'enterprise' && self != 'not-applicable'
    cause: The enterprise plan has no renewal frequency, and Cloudflare answers `not-applicable`.
    cure: Leave `frequency` out. Before 6.12.0 that drifts too, so upgrade the provider as well.
  - each: ratePlan.id
    when: self == 'partners_ent'
    cause: Cloudflare reports this partner plan as `enterprise`.
    cure: >-
      Add `ratePlan.id` to `ignoreChanges`. Take it out again for any other edit to the subscription, which would
      otherwise ask for the `enterprise` plan.
cause: Cloudflare answers with another value.
cure: Add `{property}` to `ignoreChanges`.
proof: documented
sources:
  - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zone_subscription/resource_test.go
examples:
  bad:
    - at: frequency
      inputs: {ratePlan: {id: enterprise}, frequency: yearly}
    - at: ratePlan.id
      inputs: {ratePlan: {id: partners_ent}}
  good:
    - inputs: {ratePlan: {id: enterprise}}
    - inputs: {ratePlan: {id: pro}, frequency: monthly}
