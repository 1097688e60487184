title: Host encryption and public node addresses of an AKS default pool are planned on every run
effect: phantom-update
types: [azure:containerservice/kubernetesCluster:KubernetesCluster]
versions: ">=6, <6.1"
each: defaultNodePool
cause: This version never sends `hostEncryptionEnabled`, and sends its value in place of `nodePublicIpEnabled`.
cure: Upgrade the provider. The next update then rebuilds the pool's nodes with the settings of the program, and needs `temporaryNameForRotation`.
fix: {upgrade: 6.1.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/27218]
table:
  - {when: self.hostEncryptionEnabled, property: hostEncryptionEnabled}
  - when: self.nodePublicIpEnabled && !self.?hostEncryptionEnabled.orValue(false)
    property: nodePublicIpEnabled
    cure: Upgrade the provider. The next update then rebuilds the pool's nodes with public addresses, and needs `temporaryNameForRotation`.
    risks: [widens-access]
examples:
  bad:
    - {at: defaultNodePool.hostEncryptionEnabled, inputs: {defaultNodePool: {hostEncryptionEnabled: true, upgradeSettings: {maxSurge: 10%}}}}
    - {at: defaultNodePool.nodePublicIpEnabled, inputs: {defaultNodePool: {nodePublicIpEnabled: true, upgradeSettings: {maxSurge: 10%}}}}
  good:
    - inputs: {defaultNodePool: {hostEncryptionEnabled: false, upgradeSettings: {maxSurge: 10%}}}
    - {version: 6.1.0, inputs: {defaultNodePool: {hostEncryptionEnabled: true, upgradeSettings: {maxSurge: 10%}}}}
