title: Canvas settings with a cross-account model register role are updated on every run
effect: phantom-update
versions: ">=5.40"
when: self != '' && !resource.?exists.orValue(false)
table:
  - {types: [aws:sagemaker/domain:Domain], each: defaultUserSettings.canvasAppSettings.modelRegisterSettings.crossAccountModelRegisterRoleArn}
  - {types: [aws:sagemaker/userProfile:UserProfile], each: userSettings.canvasAppSettings.modelRegisterSettings.crossAccountModelRegisterRoleArn}
cause: The provider looks for the role under the wrong name, so it never sends it.
cure: Set the role with the AWS console or CLI, and refresh. Check it after each update of these settings, which leaves it out.
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/sagemaker/func.expandModelRegisterSettings.goindex]
examples:
  bad:
    - at: defaultUserSettings.canvasAppSettings.modelRegisterSettings.crossAccountModelRegisterRoleArn
      type: aws:sagemaker/domain:Domain
      inputs: {defaultUserSettings: &settings {canvasAppSettings: {modelRegisterSettings: {status: ENABLED, crossAccountModelRegisterRoleArn: "arn:aws:iam::123456789012:role/registry"}}}}
    - at: userSettings.canvasAppSettings.modelRegisterSettings.crossAccountModelRegisterRoleArn
      type: aws:sagemaker/userProfile:UserProfile
      inputs: {userSettings: *settings}
  good:
    - {type: aws:sagemaker/domain:Domain, inputs: {defaultUserSettings: {canvasAppSettings: {modelRegisterSettings: {status: ENABLED}}}}}
