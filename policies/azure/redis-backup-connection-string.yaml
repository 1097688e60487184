title: A Redis cache with a backup connection string is updated on every run
effect: phantom-update
types: [azure:redis/cache:Cache]
versions: ">=5, <6.10"
each: redisConfiguration
cause: Azure hides the account key when it returns the string, and this version stores what it gets.
cure: >-
  Upgrade the provider. If you add `{property}` to `ignoreChanges` instead, take it out for any edit to
  `redisConfiguration`, which would otherwise send the string with its key hidden.
fix: {upgrade: 6.10.0}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/9203
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/14772
  - https://github.com/hashicorp/terraform-provider-azurerm/pull/27557
table:
  - when: >-
      self.rdbBackupEnabled && has(self.rdbStorageConnectionString)
      && self.?dataPersistenceAuthenticationMethod.orValue('') != 'ManagedIdentity'
    property: rdbStorageConnectionString
  - when: >-
      self.aofBackupEnabled && has(self.aofStorageConnectionString0)
      && self.?dataPersistenceAuthenticationMethod.orValue('') != 'ManagedIdentity'
    property: aofStorageConnectionString0
examples:
  bad:
    - at: redisConfiguration.rdbStorageConnectionString
      inputs: {redisConfiguration: {rdbBackupEnabled: true, rdbStorageConnectionString: "${unknown}"}}
    - at: redisConfiguration.aofStorageConnectionString0
      inputs: {redisConfiguration: {aofBackupEnabled: true, aofStorageConnectionString0: "${unknown}"}}
  good:
    - version: 6.40.0
      inputs: {redisConfiguration: {rdbBackupEnabled: true, rdbStorageConnectionString: "${unknown}"}}
    - note: With a managed identity, the string holds no key.
      version: 6.0.0
      inputs:
        redisConfiguration:
          rdbBackupEnabled: true
          dataPersistenceAuthenticationMethod: ManagedIdentity
          rdbStorageConnectionString: https://example.blob.core.windows.net/
    - inputs: {redisConfiguration: {rdbBackupEnabled: false, rdbStorageConnectionString: ""}}
    - inputs: {redisConfiguration: {maxmemoryPolicy: allkeys-lru}}
