title: A scalable target with a role of its own is updated on every run
effect: phantom-update
types: [aws:appautoscaling/target:Target]
each: roleArn
when: >-
  inputs.serviceNamespace != 'elasticmapreduce'
  && (unknown(self) ? 'aws:iam/role:Role' in dependencies.roleArn : self != '' && !self.contains(':role/aws-service-role/'))
cause: Except for EMR, Application Auto Scaling ignores the role that it is given and returns its service-linked role.
cure: Remove `roleArn`. The target already uses the service-linked role.
fix: {remove: true, safe: true}
proof: reported
sources:
  - https://github.com/pulumi/pulumi-aws/issues/718
  - https://github.com/hashicorp/terraform-provider-aws/issues/5023
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/appautoscaling/func.resourceTargetFlatten.goindex
examples:
  bad:
    - {at: roleArn, inputs: {serviceNamespace: ecs, roleArn: "arn:aws:iam::123456789012:role/scaling"}}
    - at: roleArn
      note: The role is made by the same deployment.
      inputs: {serviceNamespace: dynamodb, roleArn: "${scaling.arn}"}
      others: [{name: scaling, type: aws:iam/role:Role, inputs: {}}]
  good:
    - inputs: {serviceNamespace: ecs}
    - inputs: {serviceNamespace: elasticmapreduce, roleArn: "arn:aws:iam::123456789012:role/scaling"}
    - inputs:
        serviceNamespace: ecs
        roleArn: arn:aws:iam::123456789012:role/aws-service-role/ecs.application-autoscaling.amazonaws.com/AWSServiceRoleForApplicationAutoScaling_ECSService
