family: filled-in
table:
  - id: gcp-bigquery-routine-language-unset
    types: [gcp:bigquery/routine:Routine]
    path: language
    value: SQL
    always: true
    when: "!has(inputs.remoteFunctionOptions) && !has(inputs.sparkOptions)"
    sources: [https://github.com/GoogleCloudPlatform/k8s-config-connector/blob/cdb85ecf17085561b9f4abc75a95107cb01446d9/pkg/test/resourcefixture/testdata/basic/bigquery/v1beta1/bigqueryroutine/basicbigqueryroutine/_http.log]
  - id: gcp-region-security-policy-type-unset
    effect: phantom-replace
    types: [gcp:compute/regionSecurityPolicy:RegionSecurityPolicy]
    path: type
    value: CLOUD_ARMOR
    always: true
    sources: [https://github.com/GoogleCloudPlatform/k8s-config-connector/blob/cdb85ecf17085561b9f4abc75a95107cb01446d9/pkg/test/resourcefixture/testdata/basic/compute/v1beta1/computesecuritypolicy/computesecuritypolicy-regional/_http.log]
  - id: gcp-alloydb-iam-user-without-roles
    types: [gcp:alloydb/user:User]
    path: databaseRoles
    value: [alloydbiamuser]
    when: inputs.userType == 'ALLOYDB_IAM_USER' && outputs.databaseRoles == ['alloydbiamuser']
    given: {userType: ALLOYDB_IAM_USER}
    cure: Set `databaseRoles` to `["alloydbiamuser"]`, the role that the user already has.
    fix: {set: "['alloydbiamuser']"}
    sources:
      - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/website/docs/r/alloydb_user.html.markdown?plain=1#L146
      - https://github.com/GoogleCloudPlatform/k8s-config-connector/blob/cdb85ecf17085561b9f4abc75a95107cb01446d9/pkg/test/resourcefixture/testdata/basic/alloydb/v1beta1/alloydbuser/iamalloydbuser/_http.log
  - id: gcp-alloydb-backup-retention-unset
    types: [gcp:alloydb/cluster:Cluster]
    path: automatedBackupPolicy.timeBasedRetention
    value: {retentionPeriod: 1209600s}
    always: true
    when: "!has(self.quantityBasedRetention) && self.?enabled.orValue(true)"
    sources:
      - https://github.com/GoogleCloudPlatform/k8s-config-connector/blob/cdb85ecf17085561b9f4abc75a95107cb01446d9/pkg/test/resourcefixture/testdata/basic/alloydb/v1beta1/alloydbcluster/alloydbclusterdefaultvalues/_http.log
      - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/alloydb/resource_alloydb_cluster_test.go#L746
  - id: gcp-dataproc-batch-environment-unset
    effect: phantom-replace
    types: [gcp:dataproc/batch:Batch]
    path: environmentConfig
    value: {executionConfig: {ttl: 14400s}}
    always: true
    cure: Put `environmentConfig` in `ignoreChanges`. Do the same for `runtimeConfig` if the program leaves that out too.
    fix: {ignore: true}
    sources: [https://github.com/GoogleCloudPlatform/k8s-config-connector/blob/cdb85ecf17085561b9f4abc75a95107cb01446d9/pkg/test/resourcefixture/testdata/basic/dataproc/v1alpha1/dataprocbatch/dataprocbatch-minimal/_http.log]
  - id: gcp-policy-binding-kind-unset
    effect: phantom-replace
    types:
      - gcp:iam/projectsPolicyBinding:ProjectsPolicyBinding
      - gcp:iam/foldersPolicyBinding:FoldersPolicyBinding
      - gcp:iam/organizationsPolicyBinding:OrganizationsPolicyBinding
    path: policyKind
    value: PRINCIPAL_ACCESS_BOUNDARY
    sources:
      - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/website/docs/r/iam_projects_policy_binding.html.markdown?plain=1#L104
  - id: gcp-instance-key-revocation-unset
    effect: phantom-replace
    types:
      - gcp:compute/instance:Instance
      - gcp:compute/instanceTemplate:InstanceTemplate
      - gcp:compute/regionInstanceTemplate:RegionInstanceTemplate
    path: keyRevocationActionType
    value: NONE
    when: outputs.keyRevocationActionType == 'NONE'
    proof: reported
    sources: [https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/commit/ba304518f1993c856c77d4027cebc6131897d39c]
  - id: gcp-appengine-automatic-scaling-unset
    types: [gcp:appengine/standardAppVersion:StandardAppVersion]
    versions: <9.35
    path: automaticScaling
    value: {standardSchedulerSettings: {maxInstances: 20}}
    when: "!has(self.basicScaling) && !has(self.manualScaling)"
    cure: Upgrade the provider to 9.35.0 or later.
    fix: {upgrade: 9.35.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/cc30e3fad7181b1fc4903ac8d16d19e50482f0e6]
  - id: gcp-security-policy-ddos-defense-unset
    types: [gcp:compute/securityPolicy:SecurityPolicy]
    versions: <9.35
    path: adaptiveProtectionConfig.layer7DdosDefenseConfig.enable
    value: true
    cure: Upgrade the provider to 9.35.0 or later.
    fix: {upgrade: 9.35.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/34d6a3fbaf26522b759d9693c6c9f3c607b85a7c]
  - id: gcp-security-policy-adaptive-protection-unset
    types: [gcp:compute/securityPolicy:SecurityPolicy]
    versions: <9.19
    path: adaptiveProtectionConfig
    value: {layer7DdosDefenseConfig: {enable: false}}
    when: "!outputs.adaptiveProtectionConfig.layer7DdosDefenseConfig.enable"
    cure: Upgrade the provider to 9.19.0 or later.
    fix: {upgrade: 9.19.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/e429c77ba529f290acc106b407ab521dc3841339]
  - id: gcp-iceberg-table-codec-unset
    types: [gcp:biglake/icebergTable:IcebergTable]
    versions: <9.35
    path: properties["write.parquet.compression-codec"]
    value: zstd
    cure: Upgrade the provider to 9.35.0 or later.
    fix: {upgrade: 9.35.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/0ecd43edbf627a424d24d1d531404f41815af140]
  - id: gcp-cloudrun-gpu-redundancy-annotation
    types: [gcp:cloudrun/service:Service]
    versions: <9.28
    path: template.metadata.annotations["run.googleapis.com/gpu-zonal-redundancy-disabled"]
    value: "true"
    cure: Upgrade the provider to 9.28.0 or later.
    fix: {upgrade: 9.28.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/b4bebf16d37fec8059e5edc1369a079ce97bfd42]
  - id: gcp-model-armor-metadata-unset
    types: [gcp:modelarmor/template:Template]
    versions: <9.24
    path: templateMetadata
    value: {logTemplateOperations: false}
    always: true
    cure: Upgrade the provider to 9.24.0 or later.
    fix: {upgrade: 9.24.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/c9c920a1b01bab9dd085df0aac9a79732bb36d5e]
  - id: gcp-scheduler-authorization-header-added
    types: [gcp:cloudscheduler/job:Job]
    versions: <9.23
    path: httpTarget.headers.Authorization
    value: Bearer
    when: has(inputs.httpTarget.oidcToken) || has(inputs.httpTarget.oauthToken)
    given: {httpTarget: {oidcToken: {serviceAccountEmail: tick@shop.iam.gserviceaccount.com}}}
    cure: Upgrade the provider to 9.23.0 or later.
    fix: {upgrade: 9.23.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/fbdf650eb25d3f7830ef8ebb195c2c583b787779]
  - id: gcp-identity-platform-multi-tenant-unset
    types: [gcp:identityplatform/config:Config]
    versions: <9.22
    path: multiTenant
    value: {allowTenants: false}
    when: "!isSet(outputs.multiTenant.?allowTenants)"
    cure: Upgrade the provider to 9.22.0 or later.
    fix: {upgrade: 9.22.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/f07e4d5bde2742cd867fa6902615bcedf379aba5]
  - id: gcp-backend-service-iap-client-is-space
    types: [gcp:compute/backendService:BackendService, gcp:compute/regionBackendService:RegionBackendService]
    versions: <9.21
    path: iap.oauth2ClientId
    value: " "
    when: outputs.iap.oauth2ClientId == ' '
    cure: Upgrade the provider to 9.21.0 or later.
    fix: {upgrade: 9.21.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/77a2548bba5490b7a3064027de17d355c80f20d8]
  - id: gcp-workstation-reclaim-policy-unset
    types: [gcp:workstations/workstationConfig:WorkstationConfig]
    versions: <9.21
    path: persistentDirectories[*].gcePd.reclaimPolicy
    value: DELETE
    cure: Upgrade the provider to 9.21.0 or later.
    fix: {upgrade: 9.21.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/280806aadd924903c4052da8a8a8b7368508ea69]
  - id: gcp-ces-app-logging-unset
    types: [gcp:ces/app:App]
    versions: <9.21
    path: loggingSettings
    value: {cloudLoggingSettings: {enableCloudLogging: true}}
    cure: Upgrade the provider to 9.21.0 or later.
    fix: {upgrade: 9.21.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/c2cdf49b285ea1b5be7f69dd4e7d3df4068d0452]
  - id: gcp-authz-policy-profile-unset
    effect: phantom-replace
    types: [gcp:networksecurity/authzPolicy:AuthzPolicy]
    versions: ">=9.13, <9.20"
    always: true
    path: policyProfile
    value: REQUEST_AUTHZ
    cure: Upgrade the provider to 9.20.0 or later.
    fix: {upgrade: 9.20.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/c634cebdc0be28e0a1c7e8acebba22a3d8d178a6]
  - id: gcp-gke-subsetting-turned-on-by-gke
    family: none
    title: A cluster on which GKE has turned on subsetting is replaced
    effect: phantom-replace
    types: [gcp:container/cluster:Cluster]
    versions: <9.7
    compare: .
    # The provider's Check fills in `false` when the program leaves the input out.
    when: "!self.?enableL4IlbSubsetting.orValue(false) && output.enableL4IlbSubsetting == true"
    property: enableL4IlbSubsetting
    cause: Subsetting is on and cannot be turned off again. This provider version defaults to `false`, and replaces the cluster to get there.
    cure: Set `enableL4IlbSubsetting` to true, or leave it out on version 9.7.0 or later.
    fix: {set: "true"}
    sources:
      - https://github.com/hashicorp/terraform-provider-google-beta/commit/50b931ce4e49adf45c7685bc29dc9476e4f4b498
      - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.12.0/google-beta/services/container/resource_container_cluster.go#L241
    examples:
      bad:
        - {at: enableL4IlbSubsetting, inputs: {enableL4IlbSubsetting: false}, outputs: {enableL4IlbSubsetting: true}}
      good:
        - {inputs: {enableL4IlbSubsetting: false}, outputs: {}}
        - {inputs: {enableL4IlbSubsetting: true}, outputs: {}}
  - id: gcp-data-store-site-search-unset
    effect: phantom-replace
    types: [gcp:discoveryengine/dataStore:DataStore]
    versions: <9.7
    path: advancedSiteSearchConfig
    value: {disableInitialIndex: false}
    cure: Upgrade the provider to 9.7.0 or later.
    fix: {upgrade: 9.7.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/73fe1d73b3b81ad4ef33223e6d51c65ad89595c3]
  - id: gcp-memorystore-endpoints-beside-connections
    effect: phantom-replace
    types: [gcp:memorystore/instance:Instance]
    versions: <9.7
    path: desiredAutoCreatedEndpoints
    value: [{network: main, projectId: shop}]
    when: has(inputs.desiredPscAutoConnections)
    given: {desiredPscAutoConnections: [{network: main, projectId: shop}]}
    cure: Upgrade the provider to 9.7.0 or later.
    fix: {upgrade: 9.7.0}
    sources:
      - https://github.com/hashicorp/terraform-provider-google-beta/commit/be8862560ce17232bfc6e188a219eb00f1c8cd3d
      - https://github.com/hashicorp/terraform-provider-google-beta/commit/f2f30a1c2bc0adab99bb88002c1adf7c2ec0332c
  - id: gcp-spanner-key-returned-as-list
    effect: phantom-replace
    types: [gcp:spanner/database:Database]
    versions: <9.7
    path: encryptionConfig.kmsKeyNames
    value: [projects/shop/locations/eu/keyRings/data/cryptoKeys/main]
    cure: Upgrade the provider to 9.7.0 or later.
    fix: {upgrade: 9.7.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/0a726674b8ff88a97d3e0154c6ce20887517eee3]
  - id: gcp-apihub-plugin-template-unset
    effect: phantom-replace
    types: [gcp:apihub/plugin:Plugin]
    versions: <9.3
    path: configTemplate
    value: {authConfigTemplate: {supportedAuthTypes: [NO_AUTH]}}
    cure: Upgrade the provider to 9.3.0 or later.
    fix: {upgrade: 9.3.0}
    proof: reported
    sources:
      - https://github.com/hashicorp/terraform-provider-google/issues/24355
      - https://github.com/hashicorp/terraform-provider-google-beta/commit/81a4618d3389a0bc823cec490b81a171e3c3de1b
  - id: gcp-netapp-export-root-access-unset
    types: [gcp:netapp/volume:Volume]
    versions: <9.1
    path: exportPolicy.rules[*].hasRootAccess
    value: "true"
    cure: Upgrade the provider to 9.1.0 or later.
    fix: {upgrade: 9.1.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/333b06a4d76bb167cbc4f0f23bdf50b8c68665ac]
  - id: gcp-netapp-pool-iops-unset
    types: [gcp:netapp/storagePool:StoragePool]
    versions: <9.0
    path: totalIops
    value: "1024"
    cure: Upgrade the provider to 9.0.0 or later.
    fix: {upgrade: 9.0.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/5b317b7b58fe494edc1e2b4b1ee598a51ec82036]
  - id: gcp-endpoint-group-network-unset
    effect: phantom-replace
    types: [gcp:compute/regionNetworkEndpointGroup:RegionNetworkEndpointGroup]
    versions: <9.0
    path: network
    value: projects/shop/global/networks/main
    cure: Upgrade the provider to 9.0.0 or later.
    fix: {upgrade: 9.0.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/e216a591b811ba3f05ccfa1c02e9d8e9d0aa4ae5]
  - id: gcp-boot-disk-beside-policy-attachment
    effect: refresh-drift
    severity: high
    types: [gcp:compute/instance:Instance]
    versions: <8.5
    path: bootDisk.initializeParams.resourcePolicies
    value: projects/shop/regions/us-east1/resourcePolicies/daily
    cure: Upgrade the provider to 8.5.0 or later.
    fix: {upgrade: 8.5.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/f75ab17dab3973cf8b86f152ee5d603b934ace63]
  - id: gcp-gke-autopilot-dns-config-unset
    effect: phantom-replace
    types: [gcp:container/cluster:Cluster]
    versions: ">=6, <6.65"
    path: dnsConfig
    value: {clusterDns: CLOUD_DNS, clusterDnsDomain: cluster.local, clusterDnsScope: CLUSTER_SCOPE}
    always: true
    when: inputs.enableAutopilot && !resource.?exists.orValue(false)
    given: {enableAutopilot: true}
    cure: Upgrade the provider to 6.65.0 or later.
    fix: {upgrade: 6.65.0}
    proof: reported
    sources: [https://github.com/pulumi/pulumi-gcp/issues/1170]
  # A cluster from before Autopilot moved to Cloud DNS has no such block.
  - id: gcp-gke-autopilot-dns-config-unset
    effect: phantom-replace
    types: [gcp:container/cluster:Cluster]
    versions: ">=6, <6.65"
    path: dnsConfig
    value: {clusterDns: CLOUD_DNS, clusterDnsDomain: cluster.local, clusterDnsScope: CLUSTER_SCOPE}
    when: inputs.enableAutopilot
    given: {enableAutopilot: true}
    cure: Upgrade the provider to 6.65.0 or later.
    fix: {upgrade: 6.65.0}
    proof: reported
proof: documented
