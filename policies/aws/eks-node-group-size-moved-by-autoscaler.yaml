title: An update sets an autoscaled node group back to its first size
effect: refresh-drift
types: [aws:eks/nodeGroup:NodeGroup]
compare: scalingConfig.desiredSize
when: output != null && self != output && inputs.scalingConfig.minSize < inputs.scalingConfig.maxSize
symptom: the next update will resize the group, and may drain nodes that are in use.
cause: Something outside the program, usually the cluster autoscaler, has changed the group's size.
cure: Add `{property}` to `ignoreChanges`. Refresh just before you change `minSize` or `maxSize`, since that update sends the stored size, and an old one can drain nodes.
fix: {ignore: true}
proof: reproduced
sources:
  - https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/eks_node_group.html.markdown
  - https://github.com/n8n-io/terraform-aws-n8n/issues/50
examples:
  bad:
    - at: scalingConfig.desiredSize
      inputs: {clusterName: main, scalingConfig: {minSize: 2, maxSize: 6, desiredSize: 2}}
      outputs: {scalingConfig: {minSize: 2, maxSize: 6, desiredSize: 5}}
      replay: &lab
        needs:
          - &main
            name: main
            type: aws:eks/cluster:Cluster
            inputs: {vpcConfig: {subnetIds: [subnet-0a, subnet-0b]}, roleArn: "arn:aws:iam::123456789012:role/cluster"}
        written: &written
          clusterName: "${main.name}"
          nodeRoleArn: "arn:aws:iam::123456789012:role/node"
          subnetIds: [subnet-0a]
          remoteAccess: {ec2SshKey: admin}
        meanwhile: [{call: eks.update_nodegroup_config, with: {clusterName: "${main.name}", nodegroupName: "${subject.nodeGroupName}", scalingConfig: {minSize: 2, maxSize: 6, desiredSize: 5}}}]
  good:
    - inputs: {clusterName: main, scalingConfig: {minSize: 2, maxSize: 6, desiredSize: 2}}
      outputs: {scalingConfig: {minSize: 2, maxSize: 6, desiredSize: 5}}
      ignoreChanges: [scalingConfig.desiredSize]
      replay: *lab
    - inputs: {clusterName: main, scalingConfig: {minSize: 2, maxSize: 6, desiredSize: 2}}
      outputs: {status: ACTIVE}
      replay:
        needs: [*main]
        written: *written
