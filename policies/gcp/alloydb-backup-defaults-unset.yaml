title: An AlloyDB backup policy without its window or location is updated on every run
family: filled-in
types: [gcp:alloydb/cluster:Cluster]
versions: <6.64
always: true
when: self.enabled == true
table:
  - path: automatedBackupPolicy.backupWindow
    value: 3600s
    given: {automatedBackupPolicy: {enabled: true, quantityBasedRetention: {count: 7}, location: us-east1}}
  - path: automatedBackupPolicy.location
    value: us-east1
    given: {automatedBackupPolicy: {enabled: true, quantityBasedRetention: {count: 7}, backupWindow: 3600s}}
cause: The API fills in a default, and this provider version plans to remove it.
cure: Upgrade the provider to 6.64.0 or later.
fix: {upgrade: 6.64.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/8e1eee409535b048cd7953b4ce66cb92e6c80c64]
