title: A user pool with MFA off has a `softwareTokenMfaConfiguration`
effect: phantom-update
types: [aws:cognito/userPool:UserPool]
# An update does send the block, so the state decides whether Cognito kept it.
compare: softwareTokenMfaConfiguration
when: inputs.mfaConfiguration == 'OFF' && !has(inputs.smsConfiguration) && output == null
cause: The provider does not send this block when it creates a pool with MFA off, so the state lacks it and it is planned again. Its docs say to remove the block when MFA is off.
cure: Leave `softwareTokenMfaConfiguration` out while `mfaConfiguration` is `OFF`.
fix: {remove: true}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cognitoidp/func.resourceUserPoolCreate.goindex
  - https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/website/docs/r/cognito_user_pool.html.markdown
examples:
  bad:
    - {at: softwareTokenMfaConfiguration, inputs: &unused {mfaConfiguration: "OFF", softwareTokenMfaConfiguration: {enabled: false}}, outputs: {softwareTokenMfaConfiguration: null}}
  good:
    - {inputs: *unused, outputs: {}}
    - {inputs: {mfaConfiguration: OPTIONAL, softwareTokenMfaConfiguration: {enabled: true}}}
