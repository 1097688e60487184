title: A block that only turns a feature off is planned again and again
effect: phantom-update
when: size(self) > 0 && self.all(name, self[name] == false)
table:
  - types: [gcp:sql/databaseInstance:DatabaseInstance]
    versions: "<9.27"
    effect: refresh-drift
    each: settings.connectionPoolConfigs[*]
    when: self.connectionPoolingEnabled == false
    cure: Upgrade the provider to 9.27.0 or later.
    fix: {upgrade: 9.27.0}
  - types: [gcp:sql/databaseInstance:DatabaseInstance]
    versions: "<8.12"
    each: settings.dataCacheConfig
    cure: Upgrade the provider to 8.12.0 or later. Keep the block, since Enterprise Plus turns the cache on without it.
    fix: {upgrade: 8.12.0}
    sources:
      - https://github.com/GoogleCloudPlatform/magic-modules/pull/12496
      - https://github.com/hashicorp/terraform-provider-google/issues/19144
  - types: [gcp:identityplatform/config:Config]
    versions: "<8.28"
    each: blockingFunctions.forwardInboundCredentials
    cure: Upgrade the provider to 8.28.0 or later.
    fix: {upgrade: 8.28.0}
    sources: [https://github.com/GoogleCloudPlatform/magic-modules/pull/13622]
  - types: [gcp:identityplatform/config:Config]
    versions: "<8.28"
    each: multiTenant
    cure: Upgrade the provider to 8.28.0 or later.
    fix: {upgrade: 8.28.0}
    sources: [https://github.com/GoogleCloudPlatform/magic-modules/pull/13622]
  - types: [gcp:identityplatform/config:Config]
    versions: "<8.10"
    each: signIn.email
    cure: Upgrade the provider to 8.10.0 or later.
    fix: {upgrade: 8.10.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/cce6847d9554355bbbf7c4e4dd9d9c871c4603b4]
  - types: [gcp:identityplatform/config:Config]
    versions: "<8.10"
    each: signIn.phoneNumber
    cure: Upgrade the provider to 8.10.0 or later.
    fix: {upgrade: 8.10.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/cce6847d9554355bbbf7c4e4dd9d9c871c4603b4]
  - types: [gcp:storage/bucket:Bucket]
    versions: "<6.60"
    effect: phantom-replace
    each: autoclass
    cure: Upgrade the provider to 6.60.0 or later.
    fix: {upgrade: 6.60.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/0cd931225a7e27f9bcc14d660a86a56e1de5519d]
  - types: [gcp:artifactregistry/repository:Repository]
    versions: "<6.62"
    effect: phantom-replace
    each: mavenConfig
    when: "!self.?allowSnapshotOverwrites.orValue(false) && self.?versionPolicy.orValue('_UNSPECIFIED').endsWith('_UNSPECIFIED')"
    cure: Upgrade the provider to 8.17.0 or later.
    fix: {upgrade: 8.17.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/fa819a4acef64dd7acd25b034efdbea83784b57e]
  # These versions read an empty block back, so only a repository whose state has none is affected.
  - types: [gcp:artifactregistry/repository:Repository]
    versions: ">=6.62, <8.17"
    effect: phantom-replace
    compare: mavenConfig
    when: >-
      output == null && !self.?allowSnapshotOverwrites.orValue(false)
      && self.?versionPolicy.orValue('_UNSPECIFIED').endsWith('_UNSPECIFIED')
    cure: Remove `{property}`, which means the same, or upgrade the provider to 8.17.0 or later.
    fix: {upgrade: 8.17.0}
    sources: [https://github.com/GoogleCloudPlatform/magic-modules/pull/12190]
  - types: [gcp:container/cluster:Cluster]
    each: nodePoolAutoConfig.networkTags
    when: empty(self.?tags)
    sources: [https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/commit/a29b1619e982d1745a947f2fcee890e6cefa3800]
  - types: [gcp:artifactregistry/repository:Repository]
    versions: <7.14
    each: dockerConfig
    cure: Upgrade the provider to 7.14.0 or later.
    fix: {upgrade: 7.14.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/7d64488c366e0ced58593620c734534fd6bf7c9e]
    examples:
      bad:
        - at: dockerConfig
          inputs: {dockerConfig: {immutableTags: false}}
  - types: [gcp:pubsub/subscription:Subscription]
    versions: <6.67
    each: pushConfig.noWrapper
    cure: Upgrade the provider to 6.67.0 or later. The setting then takes effect, so the endpoint starts to get unwrapped messages.
    fix: {upgrade: 6.67.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/47a4c7b6bbcf67b21a5829a3bd574f015ca72ac1]
    examples:
      bad:
        - at: pushConfig.noWrapper
          inputs: {pushConfig: {noWrapper: {writeMetadata: false}}}
  - types: [gcp:colab/runtimeTemplate:RuntimeTemplate]
    versions: <8.34
    effect: phantom-replace
    each: eucConfig
    cure: Upgrade the provider to 8.34.0 or later.
    fix: {upgrade: 8.34.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/a861839638c97eb3b2a6bfacb2a2e47b9416d3fd]
    examples:
      bad:
        - at: eucConfig
          inputs: {eucConfig: {eucDisabled: false}}
  - types: [gcp:colab/runtimeTemplate:RuntimeTemplate]
    versions: <8.34
    effect: phantom-replace
    each: shieldedVmConfig
    cure: Upgrade the provider to 8.34.0 or later.
    fix: {upgrade: 8.34.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/a861839638c97eb3b2a6bfacb2a2e47b9416d3fd]
    examples:
      bad:
        - at: shieldedVmConfig
          inputs: {shieldedVmConfig: {enableSecureBoot: false}}
  - types: [gcp:osconfig/patchDeployment:PatchDeployment]
    versions: <9
    effect: phantom-replace
    each: patchConfig.yum
    cure: Upgrade the provider to 9.0.0 or later. A deployed patch deployment still lacks the block, so it is replaced once more.
    risks: [replaces-resource]
    fix: {upgrade: 9.0.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/fcb17435f328996174b43c227782242b1bf6b2fa]
    examples:
      bad:
        - at: patchConfig.yum
          inputs: {patchConfig: {yum: {minimal: false}}}
  - types: [gcp:workbench/instance:Instance]
    versions: <7.29
    when: size(self) == 0
    each: gceSetup.acceleratorConfigs[*]
    cure: Upgrade the provider to 7.29.0 or later.
    fix: {upgrade: 7.29.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/7d1b850eec1d21e84d78eac0144f55714a8a03f9]
    examples:
      bad:
        - at: gceSetup.acceleratorConfigs[0]
          inputs: {gceSetup: {acceleratorConfigs: [{}]}}
cause: The API leaves the block out of its answer when it holds only defaults, so the provider plans to add it.
cure: Remove `{property}`. That means the same.
fix: {remove: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/27133
  - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md
examples:
  bad:
    - at: settings.connectionPoolConfigs[0]
      type: gcp:sql/databaseInstance:DatabaseInstance
      version: 9.26.0
      inputs: &unpooled {settings: {tier: db-g1-small, connectionPoolConfigs: [{connectionPoolingEnabled: false}]}}
    - {at: multiTenant, type: gcp:identityplatform/config:Config, version: 8.27.0, inputs: {multiTenant: {allowTenants: false}}}
    - at: mavenConfig
      type: gcp:artifactregistry/repository:Repository
      version: 6.61.0
      inputs: &maven {format: MAVEN, mavenConfig: {versionPolicy: VERSION_POLICY_UNSPECIFIED}}
    - {at: mavenConfig, type: gcp:artifactregistry/repository:Repository, version: 8.15.0, inputs: *maven, outputs: {mavenConfig: null}}
    - {at: nodePoolAutoConfig.networkTags, type: gcp:container/cluster:Cluster, inputs: {nodePoolAutoConfig: {networkTags: {tags: []}}}}
    - at: settings.dataCacheConfig
      type: gcp:sql/databaseInstance:DatabaseInstance
      version: 8.11.0
      inputs: {settings: {dataCacheConfig: {dataCacheEnabled: false}}}
    - at: blockingFunctions.forwardInboundCredentials
      type: gcp:identityplatform/config:Config
      version: 8.27.0
      inputs: {blockingFunctions: {forwardInboundCredentials: {idToken: false}}}
    - {at: signIn.email, type: gcp:identityplatform/config:Config, version: 8.9.0, inputs: {signIn: {email: {enabled: false}}}}
    - {at: signIn.phoneNumber, type: gcp:identityplatform/config:Config, version: 8.9.0, inputs: {signIn: {phoneNumber: {enabled: false}}}}
    - {at: autoclass, type: gcp:storage/bucket:Bucket, version: 6.59.0, inputs: {autoclass: {enabled: false}}}
  good:
    - {type: gcp:identityplatform/config:Config, version: 8.9.0, inputs: {signIn: {anonymous: {enabled: false}}}}
    - {type: gcp:artifactregistry/repository:Repository, version: 8.15.0, inputs: *maven, outputs: {}}
    - {type: gcp:sql/databaseInstance:DatabaseInstance, version: 9.27.0, inputs: *unpooled}
    - type: gcp:sql/databaseInstance:DatabaseInstance
      version: 8.11.0
      inputs: {settings: {tier: db-perf-optimized-N-2, dataCacheConfig: {dataCacheEnabled: true}}}
    - {type: gcp:container/cluster:Cluster, inputs: {nodePoolAutoConfig: {networkTags: {tags: [nodes]}}}}
