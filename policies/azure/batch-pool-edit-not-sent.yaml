title: A change to a Batch pool's node settings is never applied
effect: missed-diff
severity: medium
types: [azure:batch/pool:Pool]
versions: ">=5.20"
ignorable: false
symptom: this edit is planned on every run and never applied.
cause: The provider plans an update for this property, but sends it only when it creates the pool.
cure: Put back the deployed value, or replace the pool, which stops its running tasks and deletes the data on its nodes.
risks: [replaces-resource, loses-data]
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/batch/batch_pool_resource.go#L1016-L1150", https://github.com/hashicorp/terraform-provider-azurerm/issues/29362, https://github.com/hashicorp/terraform-provider-azurerm/pull/29377]
table:
  - compare: interNodeCommunication
    when: "!empty(output) && self != output"
    examples:
      bad: [{at: interNodeCommunication, inputs: {interNodeCommunication: Disabled}, outputs: {interNodeCommunication: Enabled}}]
      good: [{inputs: {interNodeCommunication: Disabled}, outputs: {interNodeCommunication: Disabled}}]
  - compare: licenseType
    when: &text "!empty(self) && (empty(output) || self.lowerAscii() != output.lowerAscii())"
    examples:
      bad: [{at: licenseType, inputs: {licenseType: Windows_Server}, outputs: {licenseType: ""}}]
      good: [{inputs: {licenseType: Windows_Server}, outputs: {licenseType: Windows_Server}}]
  - compare: osDiskPlacement
    when: *text
    examples:
      bad: [{at: osDiskPlacement, inputs: {osDiskPlacement: CacheDisk}, outputs: {osDiskPlacement: ""}}]
  - compare: diskEncryptions
    when: "!empty(output) && self.exists(a, output.all(b, a.diskEncryptionTarget != b.diskEncryptionTarget))"
    examples:
      bad:
        - at: diskEncryptions
          inputs: {diskEncryptions: [{diskEncryptionTarget: TemporaryDisk}, {diskEncryptionTarget: OsDisk}]}
          outputs: {diskEncryptions: [{diskEncryptionTarget: TemporaryDisk}]}
  - compare: dataDisks
    versions: ">=5.20, <6.24"
    when: "!empty(output) && self.exists(a, !output.exists(b, a.lun == b.lun && a.diskSizeGb == b.diskSizeGb && a.caching == b.caching))"
    cure: Upgrade to 6.24, which sends the change, or put back the deployed value.
    risks: []
    examples:
      bad:
        - at: dataDisks
          inputs: {dataDisks: [{lun: 0, diskSizeGb: 64, caching: ReadWrite}]}
          outputs: {dataDisks: [{lun: 0, diskSizeGb: 64, caching: ReadOnly}]}
      good: [{inputs: {dataDisks: &disks [{lun: 0, diskSizeGb: 64, caching: ReadOnly}]}, outputs: {dataDisks: *disks}}]
