title: A resolver whose `cachingConfig` has no keys and no `ttl` is updated on every run
effect: phantom-update
types: [aws:appsync/resolver:Resolver]
each: cachingConfig
when: "!isSet(self.?ttl) && empty(self.?cachingKeys)"
cause: The provider reads such a block as no block at all, and then plans to add the program's.
cure: Leave `cachingConfig` out for a resolver that is not cached.
fix: {remove: true, safe: true}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appsync/func.flattenCachingConfig.goindex
examples:
  bad:
    - {at: cachingConfig, inputs: {type: Query, field: post, cachingConfig: {cachingKeys: []}}}
  good:
    - {inputs: {type: Query, field: post, cachingConfig: {ttl: 60}}}
