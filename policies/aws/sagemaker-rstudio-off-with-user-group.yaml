title: RStudio settings that do not enable access are updated on every run
effect: phantom-update
versions: ">=6.9"
when: self.accessStatus == 'DISABLED' && !empty(self.?userGroup)
property: userGroup
table:
  - {types: [aws:sagemaker/domain:Domain], each: defaultUserSettings.rStudioServerProAppSettings}
  - {types: [aws:sagemaker/userProfile:UserProfile], each: userSettings.rStudioServerProAppSettings}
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
  good:
    - {type: aws:sagemaker/domain:Domain, inputs: {defaultUserSettings: {rStudioServerProAppSettings: {accessStatus: ENABLED, userGroup: R_STUDIO_USER}}}}
