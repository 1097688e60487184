family: empty-dropped
table:
  - id: gcp-ces-guardrail-empty-default-settings
    types: [gcp:ces/guardrail:Guardrail]
    versions: <9.28
    path: llmPromptSecurity.defaultSettings
    value: {}
    cure: Upgrade the provider to 9.28.0 or later.
    fix: {upgrade: 9.28.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/a1e7e2e945d5d0798aded23c442a0855a8c6eacd]
  - id: gcp-cluster-director-zero-nodes
    types: [gcp:hypercomputecluster/cluster:Cluster]
    versions: <9.22
    path: orchestrator.slurm.nodeSets[*].staticNodeCount
    value: "0"
    cure: Upgrade the provider to 9.22.0 or later.
    fix: {upgrade: 9.22.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/3e65bec0a1178a9bfb8576d851c1297e9a4491cf]
  - id: gcp-tasks-queue-empty-query-override
    types: [gcp:cloudtasks/queue:Queue]
    versions: <9.14
    path: httpTarget.uriOverride.queryOverride
    value: {queryParams: ""}
    cure: Upgrade the provider to 9.14.0 or later.
    fix: {upgrade: 9.14.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/84624a01e8d756e620911648e091a7f3b391ba21]
  - id: gcp-quota-preference-zero
    types: [gcp:cloudquota/sQuotaPreference:SQuotaPreference]
    versions: <9.4
    path: quotaConfig.preferredValue
    value: "0"
    cure: Upgrade the provider to 9.4.0 or later.
    fix: {upgrade: 9.4.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/d588cf9d59fa87364aa0f4e6e9ba29b48ebf5549]
  - id: gcp-gke-empty-fleet
    types: [gcp:container/cluster:Cluster]
    versions: <8.27
    path: fleet
    value: {}
    cure: Upgrade the provider to 8.27.0 or later.
    fix: {upgrade: 8.27.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/98fd12b0c4a10ba9250e0944c46f251dd91db0a2]
  - id: gcp-pubsub-empty-retry-policy
    types: [gcp:pubsub/subscription:Subscription]
    versions: <8.6
    path: retryPolicy
    value: {}
    cure: Upgrade the provider to 8.6.0 or later. The policy then takes effect, so retries start to back off.
    fix: {upgrade: 8.6.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/f658965fe924a6b6e1f5d32a9825f0198d783446]
proof: documented
