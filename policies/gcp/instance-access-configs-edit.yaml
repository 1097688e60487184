title: Adding or removing an instance's `accessConfigs` is never planned
effect: missed-diff
types: [gcp:compute/instance:Instance]
# The fault was seen on version 6 and gone in 7.38.0. The provider changed how it plans in 7.36.0.
versions: "<7.36"
compare: networkInterfaces[*]
when: output != null && empty(self.?accessConfigs) != empty(output.?accessConfigs)
property: accessConfigs
symptom: the instance's public address does not match the program, and no update will change it.
cause: This provider version plans nothing when the list goes from empty to one entry, or back.
cure: >-
  Upgrade the provider to 7.38.0 or later, and run an update. That gives the instance a public address or takes it away,
  as the program says, and an ephemeral address cannot be had back.
risks: [widens-access]
fix: {upgrade: 7.38.0}
proof: reported
sources: [https://github.com/pulumi/pulumi-gcp/issues/1252]
examples:
  bad:
    - at: networkInterfaces[0].accessConfigs
      version: 6.67.0
      inputs: {machineType: e2-small, networkInterfaces: [{network: default}]}
      outputs: {networkInterfaces: [{network: default, accessConfigs: [{natIp: 192.0.2.7}]}]}
    - at: networkInterfaces[0].accessConfigs
      version: 6.67.0
      inputs: {machineType: e2-small, networkInterfaces: [{network: default, accessConfigs: [{}]}]}
      outputs: {networkInterfaces: [{network: default, accessConfigs: []}]}
  good:
    - inputs: {machineType: e2-small, networkInterfaces: [{network: default, accessConfigs: [{}]}]}
      outputs: {networkInterfaces: [{network: default, accessConfigs: [{natIp: 192.0.2.7}]}]}
    - inputs: {machineType: e2-small, networkInterfaces: [{network: default}]}
      outputs: {networkInterfaces: [{network: default, accessConfigs: []}]}
