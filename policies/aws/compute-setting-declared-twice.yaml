title: Two resources write one setting, and AWS lets the second overwrite the first
family: declared-twice
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appautoscaling/func.registerScalableTarget.goindex]
table:
  - types: [aws:appautoscaling/target:Target]
    key: [resourceId, scalableDimension, serviceNamespace]
    path: maxCapacity
    value: 4
    stored: 8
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
  - types: [aws:eks/accessPolicyAssociation:AccessPolicyAssociation]
    key: [principalArn, clusterName, policyArn]
    path: accessScope
    value: {type: namespace, namespaces: [shop]}
    stored: {type: namespace, namespaces: [billing]}
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/eks/func.resourceAccessPolicyAssociationRead.goindex]
  - types: [aws:wafv2/webAclAssociation:WebAclAssociation]
    key: [resourceArn]
    path: webAclArn
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/wafv2/func.resourceWebACLAssociationRead.goindex]
  - types: [aws:lightsail/instancePublicPorts:InstancePublicPorts]
    key: [instanceName]
    path: portInfos
    value: [{protocol: tcp, fromPort: 80, toPort: 80}]
    stored: [{protocol: tcp, fromPort: 443, toPort: 443}]
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/lightsail/func.resourceInstancePublicPortsRead.goindex]
