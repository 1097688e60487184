title: A Beanstalk setting names a `resource`, which only scheduled actions have
effect: refresh-drift
types: [aws:elasticbeanstalk/environment:Environment]
versions: ">=7"
each: settings[*]
when: self.resource != '' && self.namespace != 'aws:autoscaling:scheduledaction'
property: resource
cause: In other namespaces the provider reads every setting back without a resource. It then finds no match for this one and plans to add it.
cure: Remove `resource` from the setting.
fix: {remove: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elasticbeanstalk/func.flattenConfigurationOptionSettings.goindex, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elasticbeanstalk/func.resourceEnvironmentRead.goindex]
examples:
  bad:
    - {at: "settings[0].resource", inputs: {settings: [{namespace: "aws:autoscaling:asg", name: MinSize, value: "1", resource: AWSEBAutoScalingGroup}]}}
  good:
    - inputs: {settings: [{namespace: "aws:autoscaling:asg", name: MinSize, value: "1", resource: ""}]}
    - inputs: {settings: [{namespace: "aws:autoscaling:scheduledaction", name: MinSize, value: "1", resource: nightly}]}
