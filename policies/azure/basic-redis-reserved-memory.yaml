title: A Basic Redis cache with reserved memory is updated on every run
effect: phantom-update
types: [azure:redis/cache:Cache]
versions: ">=4.20"
compare: redisConfiguration.*
when: >-
  key in ['maxmemoryReserved', 'maxmemoryDelta', 'maxfragmentationmemoryReserved'] && inputs.skuName == 'Basic'
  && self > 0 && self != output
cause: The provider does not send these amounts for the Basic SKU, and reads back the ones that Azure chose.
cure: Leave out `{property}`.
fix: {remove: true, safe: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/redis/redis_cache_resource.go#L891-L903"]
examples:
  bad:
    - at: redisConfiguration.maxmemoryReserved
      inputs: {skuName: Basic, redisConfiguration: {maxmemoryReserved: 10}}
      outputs: {redisConfiguration: {maxmemoryReserved: 30}}
  good: [{inputs: {skuName: Basic, redisConfiguration: {maxmemoryReserved: 30}}, outputs: {port: 6379}}]
