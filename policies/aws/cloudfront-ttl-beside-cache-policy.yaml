title: A cache behavior with both TTLs and a cache policy is updated on every run
effect: phantom-update
types: [aws:cloudfront/distribution:Distribution]
when: "!empty(self.?cachePolicyId) && self[row.ttl] > 0"
table:
  - {each: defaultCacheBehavior, property: minTtl, values: {ttl: minTtl}}
  - {each: defaultCacheBehavior, property: defaultTtl, values: {ttl: defaultTtl}}
  - {each: defaultCacheBehavior, property: maxTtl, values: {ttl: maxTtl}}
  - {each: "orderedCacheBehaviors[*]", property: minTtl, values: {ttl: minTtl}}
  - {each: "orderedCacheBehaviors[*]", property: defaultTtl, values: {ttl: defaultTtl}}
  - {each: "orderedCacheBehaviors[*]", property: maxTtl, values: {ttl: maxTtl}}
cause: The cache policy's TTLs take the place of the behavior's own, which the provider does not send and reads as 0.
cure: Remove `minTtl`, `defaultTtl` and `maxTtl` from the behavior. They are not in force, so caching stays as it is.
fix: {remove: [minTtl, defaultTtl, maxTtl], safe: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/24323
  - https://github.com/hashicorp/terraform-provider-aws/pull/40778
  - https://github.com/alphagov/govuk-infrastructure/issues/1090
examples:
  bad:
    - at: defaultCacheBehavior.defaultTtl
      inputs: {defaultCacheBehavior: {targetOriginId: site, cachePolicyId: policy, defaultTtl: 3600, maxTtl: 86400}}
    - at: orderedCacheBehaviors[0].maxTtl
      inputs: {orderedCacheBehaviors: [{pathPattern: /api, targetOriginId: site, cachePolicyId: policy, maxTtl: 60}]}
    - {at: defaultCacheBehavior.maxTtl, inputs: {defaultCacheBehavior: {cachePolicyId: policy, maxTtl: 60}}}
    - {at: "orderedCacheBehaviors[0].defaultTtl", inputs: {orderedCacheBehaviors: [{cachePolicyId: policy, defaultTtl: 60}]}}
    - {at: defaultCacheBehavior.minTtl, inputs: {defaultCacheBehavior: {cachePolicyId: policy, minTtl: 1}}}
    - {at: "orderedCacheBehaviors[0].minTtl", inputs: {orderedCacheBehaviors: [{cachePolicyId: policy, minTtl: 1}]}}
  good:
    - inputs: {defaultCacheBehavior: {targetOriginId: site, cachePolicyId: policy, minTtl: 0, defaultTtl: 0, maxTtl: 0}}
    - inputs: {defaultCacheBehavior: {targetOriginId: site, defaultTtl: 3600, forwardedValues: {queryString: false, cookies: {forward: none}}}}
