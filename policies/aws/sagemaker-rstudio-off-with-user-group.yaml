title: RStudio settings that do not enable access are updated on every run
effect: phantom-update
versions: ">=6.9"
# Settings that were once enabled keep their group.
when: self.accessStatus == 'DISABLED' && !empty(self.?userGroup) && !resource.?exists.orValue(false)
property: userGroup
table:
  - {types: [aws:sagemaker/domain:Domain], each: defaultUserSettings.rStudioServerProAppSettings}
  - {types: [aws:sagemaker/userProfile:UserProfile], each: userSettings.rStudioServerProAppSettings}
  - types: [aws:sagemaker/domain:Domain]
    compare: defaultUserSettings.rStudioServerProAppSettings
    when: &unsent self.accessStatus == 'DISABLED' && output.accessStatus == 'DISABLED' && self.userGroup != output.?userGroup.orValue('')
  - {types: [aws:sagemaker/userProfile:UserProfile], compare: userSettings.rStudioServerProAppSettings, when: *unsent}
cause: The provider gives `userGroup` a default, but sends it only while access is enabled.
cure: Add `{property}` to `ignoreChanges`, and take it out again when you enable access.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/35382
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/sagemaker/func.expandRStudioServerProAppSettings.goindex
examples:
  bad:
    - {at: defaultUserSettings.rStudioServerProAppSettings.userGroup, type: aws:sagemaker/domain:Domain, inputs: {defaultUserSettings: {rStudioServerProAppSettings: &off {accessStatus: DISABLED, userGroup: R_STUDIO_USER}}}}
    - {at: userSettings.rStudioServerProAppSettings.userGroup, type: aws:sagemaker/userProfile:UserProfile, inputs: {userSettings: {rStudioServerProAppSettings: *off}}}
    - at: defaultUserSettings.rStudioServerProAppSettings.userGroup
      type: aws:sagemaker/domain:Domain
      inputs: {defaultUserSettings: {rStudioServerProAppSettings: *off}}
      outputs: {defaultUserSettings: &stored {rStudioServerProAppSettings: {accessStatus: DISABLED, userGroup: ""}}}
    - {at: userSettings.rStudioServerProAppSettings.userGroup, type: aws:sagemaker/userProfile:UserProfile, inputs: {userSettings: {rStudioServerProAppSettings: *off}}, outputs: {userSettings: *stored}}
  good:
    - {note: Access was enabled before., type: aws:sagemaker/domain:Domain, inputs: {defaultUserSettings: {rStudioServerProAppSettings: *off}}, outputs: {}}
    - {type: aws:sagemaker/domain:Domain, inputs: {defaultUserSettings: {rStudioServerProAppSettings: {accessStatus: ENABLED, userGroup: R_STUDIO_USER}}}}
