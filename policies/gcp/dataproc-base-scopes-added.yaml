title: A Dataproc cluster whose scopes lack the base scopes is replaced after a refresh
effect: refresh-drift
severity: high
types: [gcp:dataproc/cluster:Cluster]
table:
  - each: clusterConfig.gceClusterConfig.serviceAccountScopes
    when: size(self) > 0 && !self.exists(scope, scope.endsWith('cloud-platform')) && !['(useraccounts-ro|/cloud.useraccounts.readonly)$', '(storage-rw|/devstorage.read_write)$', '(logging-write|/logging.write)$'].all(base, self.exists(scope, scope.matches(base)))
    examples:
      bad:
        - at: clusterConfig.gceClusterConfig.serviceAccountScopes
          inputs: {clusterConfig: {gceClusterConfig: {serviceAccountScopes: [monitoring]}}}
  - compare: clusterConfig.gceClusterConfig.serviceAccountScopes
    when: self.exists(scope, scope.endsWith('cloud-platform')) && size(output) > size(self)
    examples:
      bad:
        - at: clusterConfig.gceClusterConfig.serviceAccountScopes
          inputs: {clusterConfig: {gceClusterConfig: {serviceAccountScopes: [cloud-platform]}}}
          outputs: {clusterConfig: {gceClusterConfig: {serviceAccountScopes: ['https://www.googleapis.com/auth/cloud-platform', 'https://www.googleapis.com/auth/cloud.useraccounts.readonly', 'https://www.googleapis.com/auth/devstorage.read_write', 'https://www.googleapis.com/auth/logging.write']}}}
cause: Dataproc adds three scopes of its own, and scopes cannot be changed in place.
cure: Add `useraccounts-ro`, `storage-rw` and `logging-write`, which the cluster already has. Refresh before the next update, or the new list replaces the cluster.
fix: false
risks: [replaces-resource, loses-data]
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/14956
  - https://github.com/hashicorp/terraform-provider-google/issues/10074
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/dataproc/resource_dataproc_cluster_test.go#L3339
examples:
  good:
    - inputs: {clusterConfig: {gceClusterConfig: {serviceAccountScopes: [monitoring, useraccounts-ro, storage-rw, 'https://www.googleapis.com/auth/logging.write']}}}
    - inputs: {clusterConfig: {gceClusterConfig: {serviceAccountScopes: [cloud-platform]}}}
