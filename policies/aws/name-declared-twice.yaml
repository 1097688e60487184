title: Two resources have one name, and AWS lets the second overwrite the first
family: declared-twice
table:
  - types: [aws:iam/rolePolicy:RolePolicy]
    key: [role, name]
    when: has(self.name)
    path: policy
    value: '{"Statement":[{"Action":"s3:GetObject"}]}'
    stored: '{"Statement":[{"Action":"sqs:SendMessage"}]}'
  - types: [aws:iam/userPolicy:UserPolicy]
    key: [user, name]
    when: has(self.name)
    path: policy
    value: '{"Statement":[{"Action":"s3:GetObject"}]}'
    stored: '{"Statement":[{"Action":"sqs:SendMessage"}]}'
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/iam/func.resourceUserPolicyPut.goindex]
  - types: [aws:iam/groupPolicy:GroupPolicy]
    key: [group, name]
    when: has(self.name)
    path: policy
    value: '{"Statement":[{"Action":"s3:GetObject"}]}'
    stored: '{"Statement":[{"Action":"sqs:SendMessage"}]}'
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/iam/func.resourceGroupPolicyPut.goindex]
  - types: [aws:cloudwatch/metricAlarm:MetricAlarm]
    key: [name]
    when: has(self.name)
    path: threshold
    value: 80
    stored: 90
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cloudwatch/func.resourceMetricAlarmCreate.goindex]
  - types: [aws:cloudwatch/dashboard:Dashboard]
    key: [dashboardName]
    path: dashboardBody
    value: '{"start":"-PT1H"}'
    stored: '{"start":"-PT6H"}'
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cloudwatch/func.resourceDashboardPut.goindex]
  - types: [aws:cloudwatch/eventRule:EventRule]
    key: [name, eventBusName]
    when: has(self.name)
    path: scheduleExpression
    value: rate(1 hour)
    stored: rate(1 day)
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/events/func.retryPutRule.goindex]
  - types: [aws:cloudwatch/eventTarget:EventTarget]
    key: [rule, targetId, eventBusName]
    when: has(self.targetId)
    path: arn
    value: "arn:aws:sqs:us-east-1:123456789012:one"
    stored: "arn:aws:sqs:us-east-1:123456789012:two"
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/events/func.resourceTargetCreate.goindex]
  - types: [aws:cloudwatch/logMetricFilter:LogMetricFilter]
    key: [logGroupName, name]
    when: has(self.name)
    path: pattern
    value: ERROR
    stored: WARN
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/logs/func.resourceMetricFilterPut.goindex]
  - types: [aws:cloudwatch/logSubscriptionFilter:LogSubscriptionFilter]
    key: [logGroup, name]
    when: has(self.name)
    path: filterPattern
    value: ERROR
    stored: WARN
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/logs/func.resourceSubscriptionFilterPut.goindex]
  - types: [aws:cloudwatch/logResourcePolicy:LogResourcePolicy]
    key: [policyName]
    when: has(self.policyName)
    path: policyDocument
    value: '{"Statement":[{"Action":"s3:GetObject"}]}'
    stored: '{"Statement":[{"Action":"sqs:SendMessage"}]}'
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/logs/func.resourceResourcePolicyPut.goindex]
  - types: [aws:appautoscaling/policy:Policy]
    key: [resourceId, scalableDimension, name]
    when: has(self.name)
    path: targetTrackingScalingPolicyConfiguration
    value: {targetValue: 50}
    stored: {targetValue: 70}
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appautoscaling/func.resourcePolicyPut.goindex]
  - types: [aws:autoscaling/policy:Policy]
    key: [autoscalingGroupName, name]
    when: has(self.name)
    path: scalingAdjustment
    value: 1
    stored: -1
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/autoscaling/func.resourcePolicyCreate.goindex]
  - types: [aws:autoscaling/schedule:Schedule]
    key: [autoscalingGroupName, scheduledActionName]
    path: recurrence
    value: 0 8 * * *
    stored: 0 20 * * *
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/autoscaling/func.resourceSchedulePut.goindex]
cause: AWS creates and updates these with one call, so the second resource overwrites the first with no error. Each refresh makes the other write again.
cure: Give each its own name. Renaming one deletes the shared object, so refresh and update once more to bring the other back.
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/iam/func.resourceRolePolicyPut.goindex]
