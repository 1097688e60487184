title: A Batch pool whose encrypted disks Azure lists in another order is updated on every run
effect: phantom-update
types: [azure:batch/pool:Pool]
versions: ">=5.20"
compare: diskEncryptions
when: >-
  size(self) == 2 && size(output) == 2 && self[0].diskEncryptionTarget != self[1].diskEncryptionTarget
  && self[0].diskEncryptionTarget == output[1].diskEncryptionTarget && self[1].diskEncryptionTarget == output[0].diskEncryptionTarget
cause: The provider stores the targets in the order that Azure returns, and compares them by position.
cure: Swap the two entries of `diskEncryptions`.
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/30187]
examples:
  bad:
    - at: diskEncryptions
      inputs: {diskEncryptions: [{diskEncryptionTarget: OsDisk}, {diskEncryptionTarget: TemporaryDisk}]}
      outputs: {diskEncryptions: &stored [{diskEncryptionTarget: TemporaryDisk}, {diskEncryptionTarget: OsDisk}]}
  good:
    - {inputs: {diskEncryptions: *stored}, outputs: {diskEncryptions: *stored}}
