title: A blue/green deployment swaps the Auto Scaling group that the program names
effect: refresh-drift
types: [aws:codedeploy/deploymentGroup:DeploymentGroup]
each: autoscalingGroups
when: >-
  size(self) > 0 && inputs.deploymentStyle.deploymentType == 'BLUE_GREEN'
  && inputs.blueGreenDeploymentConfig.greenFleetProvisioningOption.action == 'COPY_AUTO_SCALING_GROUP'
cause: Each deployment copies the group and points the deployment group at the copy. After a refresh, Pulumi points it back.
cure: Add `autoscalingGroups` to `ignoreChanges`, and refresh before any other edit to the deployment group.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/4678
  - https://github.com/hashicorp/terraform-provider-aws/pull/6779
examples:
  bad:
    - at: autoscalingGroups
      inputs:
        autoscalingGroups: [web]
        deploymentStyle: {deploymentType: BLUE_GREEN, deploymentOption: WITH_TRAFFIC_CONTROL}
        blueGreenDeploymentConfig: {greenFleetProvisioningOption: {action: COPY_AUTO_SCALING_GROUP}}
  good:
    - inputs:
        autoscalingGroups: [web]
        deploymentStyle: {deploymentType: IN_PLACE, deploymentOption: WITH_TRAFFIC_CONTROL}
