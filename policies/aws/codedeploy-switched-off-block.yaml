title: A deployment group with a block that is off and lists nothing is updated on every run
effect: phantom-update
types: [aws:codedeploy/deploymentGroup:DeploymentGroup]
table:
  - {each: autoRollbackConfiguration, when: "!isSet(self.?enabled) && empty(self.?events)"}
  - {each: alarmConfiguration, when: "!isSet(self.?enabled) && empty(self.?alarms)"}
cause: The provider reads such a block as no block at all, and then plans to add the program's.
cure: Leave `{property}` out while the feature is off.
fix: {remove: true, safe: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/19798
  - https://github.com/cloudposse/terraform-aws-code-deploy/issues/21
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/deploy/func.flattenAutoRollbackConfiguration.goindex
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/deploy/func.flattenAlarmConfiguration.goindex
examples:
  bad:
    - {at: autoRollbackConfiguration, inputs: {appName: shop, autoRollbackConfiguration: {enabled: false}}}
    - {at: alarmConfiguration, inputs: {appName: shop, alarmConfiguration: {enabled: false, alarms: [], ignorePollAlarmFailure: false}}}
  good:
    - {inputs: {appName: shop, autoRollbackConfiguration: {enabled: true, events: [DEPLOYMENT_FAILURE]}, alarmConfiguration: {enabled: false, alarms: [errors]}}}
