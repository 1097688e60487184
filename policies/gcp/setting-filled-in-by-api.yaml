title: A setting that the API fills in, and that the provider then plans to remove, is updated on every run
family: filled-in
effect: phantom-update
table:
  - types: [gcp:sql/databaseInstance:DatabaseInstance]
    path: settings.locationPreference.secondaryZone
    value: europe-west1-d
    cure: Remove `locationPreference`, or put `{property}` in `ignoreChanges`.
  - types: [gcp:artifactregistry/repository:Repository]
    path: dockerConfig
    value: {immutableTags: false}
    cure: Declare `dockerConfig` as the state holds it.
    sources: [https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/commit/ca7e437d60cac4860fd1934f4a1a4abd81985f47]
  - types: [gcp:compute/routerNat:RouterNat]
    path: maxPortsPerVm
    value: 65536
    cure: Set `maxPortsPerVm` as the state holds it.
    sources: [https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/commit/980011806c14b264cb6f5defc0098a661130f7cb]
  - types: [gcp:cloudrunv2/service:Service]
    versions: ">=7.15, <9.7"
    path: scaling
    value: {minInstanceCount: 0}
    cure: Upgrade the provider to 9.7.0 or later.
    fix: {upgrade: 9.7.0}
    sources:
      - https://github.com/CloudSecurityOfficeHours/csoh.org/pull/665
      - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md
  - types: [gcp:cloudrunv2/service:Service]
    versions: "<9.35"
    path: template.scaling.maxInstanceCount
    value: 100
    cure: Upgrade the provider to 9.35.0 or later.
    fix: {upgrade: 9.35.0}
    sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md]
  - types: [gcp:iam/workloadIdentityPool:WorkloadIdentityPool]
    versions: ">=8.32, <9.18"
    path: mode
    value: FEDERATION_ONLY
    cure: Upgrade the provider to 9.18.0 or later.
    fix: {upgrade: 9.18.0}
    sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md]
  - types: [gcp:compute/backendService:BackendService, gcp:compute/regionBackendService:RegionBackendService]
    versions: ">=8, <8.3"
    path: iap
    value: {enabled: false}
    cure: Upgrade the provider to 8.3.0 or later.
    fix: {upgrade: 8.3.0}
    sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md]
  - types: [gcp:dns/managedZone:ManagedZone]
    versions: ">=8, <8.3"
    path: dnssecConfig
    value: {state: "off"}
    cure: Upgrade the provider to 8.3.0 or later.
    fix: {upgrade: 8.3.0}
    sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md]
  - effect: phantom-replace
    types: [gcp:compute/regionNetworkEndpointGroup:RegionNetworkEndpointGroup]
    versions: ">=8.11, <8.13"
    path: pscData
    value: {producerPort: "443"}
    cure: Upgrade the provider to 8.13.0 or later.
    fix: {upgrade: 8.13.0}
    sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md]
  - types: [gcp:alloydb/instance:Instance]
    versions: ">=7.21, <8.29"
    path: networkConfig
    value: {enablePublicIp: false}
    cure: Upgrade the provider to 8.29.0 or later.
    fix: {upgrade: 8.29.0}
    sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md]
  - types: [gcp:container/nodePool:NodePool]
    versions: ">=7, <8.6"
    path: nodeConfig.kubeletConfig
    value: {cpuCfsQuota: false}
    cure: Upgrade the provider to 8.6.0 or later.
    fix: {upgrade: 8.6.0}
    sources:
      - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2014
      - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG.md
  - effect: phantom-replace
    types: [gcp:container/nodePool:NodePool]
    versions: ">=6.61, <7.35"
    path: nodeConfig.guestAccelerators[*].gpuDriverInstallationConfig
    value: {gpuDriverVersion: DEFAULT}
    cure: Upgrade the provider to 7.35.0 or later.
    fix: {upgrade: 7.35.0}
    sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG_v5.md]
  - types: [gcp:sql/databaseInstance:DatabaseInstance]
    versions: ">=7, <7.35"
    path: settings.insightsConfig
    value: {queryInsightsEnabled: false}
    cure: Upgrade the provider to 7.35.0 or later.
    fix: {upgrade: 7.35.0}
    sources:
      - https://github.com/GoogleCloudPlatform/magic-modules/pull/11327
      - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG_v5.md
  - types: [gcp:cloudfunctionsv2/function:Function]
    versions: ">=6.60, <7.32"
    path: serviceConfig.environmentVariables.LOG_EXECUTION_ID
    value: "true"
    cure: Upgrade the provider to 7.32.0 or later.
    fix: {upgrade: 7.32.0}
    sources:
      - https://github.com/GoogleCloudPlatform/magic-modules/pull/11092
      - https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG_v5.md
  - types: [gcp:cloudfunctionsv2/function:Function]
    versions: ">=6.15, <7.7.1"
    path: buildConfig.dockerRepository
    value: projects/shop/locations/us-east1/repositories/gcf-artifacts
    cure: Upgrade the provider to 7.7.1 or later.
    fix: {upgrade: 7.7.1}
    sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG_v5.md]
  - types: [gcp:cloudfunctionsv2/function:Function]
    versions: ">=6.15, <7.12"
    path: eventTrigger.triggerRegion
    always: true
    given: {eventTrigger: {retryPolicy: RETRY_POLICY_RETRY}}
    value: us-east1
    cure: Upgrade the provider to 7.12.0 or later.
    fix: {upgrade: 7.12.0}
    sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG_v5.md]
  - types: [gcp:compute/routerNat:RouterNat]
    versions: ">=6, <7.12"
    path: minPortsPerVm
    value: 64
    cure: Upgrade the provider to 7.12.0 or later.
    fix: {upgrade: 7.12.0}
    sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/CHANGELOG_v5.md]
  - effect: phantom-replace
    types: [gcp:container/nodePool:NodePool, gcp:container/cluster:Cluster]
    versions: ">=7, <8.1"
    path: nodeConfig.gcfsConfig
    value: {enabled: false}
    cure: Upgrade the provider to 8.3.0 or later.
    fix: {upgrade: 8.3.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/1863e61cb50252f9ff553db2e6fe281892a9dceb]
  - types: [gcp:container/nodePool:NodePool, gcp:container/cluster:Cluster]
    versions: ">=8.1, <8.3"
    path: nodeConfig.gcfsConfig
    value: {enabled: false}
    cure: Upgrade the provider to 8.3.0 or later.
    fix: {upgrade: 8.3.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/1863e61cb50252f9ff553db2e6fe281892a9dceb]
cause: The API reports a value that the program does not set, and the provider does not accept it as a default.
cure: Set `{property}` as the state holds it.
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-google/issues/12099]
examples:
  good:
    - type: gcp:sql/databaseInstance:DatabaseInstance
      inputs: {settings: {tier: db-g1-small, locationPreference: {zone: europe-west1-b, secondaryZone: europe-west1-d}}}
      outputs: {settings: {tier: db-g1-small, locationPreference: {zone: europe-west1-b, secondaryZone: europe-west1-d}}}
    - type: gcp:sql/databaseInstance:DatabaseInstance
      inputs: {settings: {tier: db-g1-small}}
      outputs: {settings: {tier: db-g1-small, locationPreference: {zone: europe-west1-b, secondaryZone: europe-west1-d}}}
    - type: gcp:cloudrunv2/service:Service
      version: 9.7.0
      inputs: {location: us-east1}
      outputs: {scaling: {minInstanceCount: 0}}
    - {type: gcp:compute/routerNat:RouterNat, inputs: {router: main}, outputs: {maxPortsPerVm: 0}}
