title: An AlloyDB cluster or instance with a display name is updated on every run
effect: phantom-update
each: displayName
when: self != ''
table:
  - types: [gcp:alloydb/cluster:Cluster]
  - types: [gcp:alloydb/instance:Instance]
    versions: <6.45
    cure: Upgrade the provider to 6.45.0 or later.
    fix: {upgrade: 6.45.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/04ec1a6325296e3af4dd177e47b13768c0681bd2]
    examples:
      bad:
        - {at: displayName, inputs: {instanceId: orders, displayName: Orders}}
cause: The API accepts the display name but never returns it, so the provider plans to set it again.
cure: Remove `displayName`, or put it in `ignoreChanges`.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/pull/2312
  - https://github.com/GoogleCloudPlatform/k8s-config-connector/pull/1329
  - https://github.com/GoogleCloudPlatform/k8s-config-connector/blob/cdb85ecf17085561b9f4abc75a95107cb01446d9/pkg/test/resourcefixture/testdata/basic/alloydb/v1beta1/alloydbcluster/fullalloydbcluster/_http.log
examples:
  bad:
    - {at: displayName, type: gcp:alloydb/cluster:Cluster, inputs: {clusterId: orders, displayName: Orders}}
  good:
    - {type: gcp:alloydb/cluster:Cluster, inputs: {clusterId: orders}}
    - {type: gcp:alloydb/instance:Instance, version: 6.45.0, inputs: {instanceId: orders, displayName: Orders}}
