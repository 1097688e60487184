title: A lifecycle policy has a parameter that belongs to the other policy type
effect: phantom-update
types: [aws:dlm/lifecyclePolicy:LifecyclePolicy]
table:
  - each: policyDetails.parameters.noReboot
    when: self == true && inputs.policyDetails.?policyType.orValue('EBS_SNAPSHOT_MANAGEMENT') == 'EBS_SNAPSHOT_MANAGEMENT'
  - each: policyDetails.parameters.excludeBootVolume
    when: self == true && inputs.policyDetails.policyType == 'IMAGE_MANAGEMENT'
cause: The provider sends `noReboot` only for images and `excludeBootVolume` only for snapshots, so this one is never read back.
cure: Set `{property}` to false, which is what the provider reads back.
fix: {set: "false", safe: true}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/dlm/func.expandParameters.goindex
examples:
  bad:
    - {at: policyDetails.parameters.noReboot, inputs: {policyDetails: {parameters: {noReboot: true, excludeBootVolume: true}}}}
    - {at: policyDetails.parameters.excludeBootVolume, inputs: {policyDetails: {policyType: IMAGE_MANAGEMENT, parameters: {noReboot: true, excludeBootVolume: true}}}}
  good:
    - {inputs: {policyDetails: {policyType: IMAGE_MANAGEMENT, parameters: {noReboot: true}}}}
