title: A Basic or Standard Redis cache turns on its append-only file on every run
effect: phantom-update
types: [azure:redis/cache:Cache]
versions: ">=5.51"
each: redisConfiguration.aofBackupEnabled
when: self == true && inputs.skuName in ['Basic', 'Standard']
cause: The provider sends this setting only for a Premium cache, so the cache keeps no such file and the state says false.
cure: Leave out `{property}`. Only a Premium cache can persist its data.
fix: {remove: true, safe: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.80.0/internal/services/redis/redis_cache_resource.go#L956-L964"]
examples:
  bad: [{at: redisConfiguration.aofBackupEnabled, inputs: {skuName: Standard, redisConfiguration: {aofBackupEnabled: true}}}]
  good:
    - inputs: {skuName: Premium, redisConfiguration: {aofBackupEnabled: true}}
    - inputs: {skuName: Standard, redisConfiguration: {aofBackupEnabled: false}}
