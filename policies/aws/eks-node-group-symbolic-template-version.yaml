title: A node group on launch template version `$Latest` or `$Default` is updated on every run
effect: phantom-update
types: [aws:eks/nodeGroup:NodeGroup]
each: launchTemplate.version
when: self in ['$Latest', '$Default']
cause: EKS turns the name into a version number, and returns the number.
cure: Pass the launch template's `latestVersion` output for `$Latest`, or its `defaultVersion` for `$Default`. A version other than the one in use replaces the nodes.
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/eks_node_group.html.markdown
  - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2087
examples:
  bad:
    - {at: launchTemplate.version, inputs: {clusterName: main, launchTemplate: {id: lt-0a1b, version: $Latest}}}
  good:
    - inputs: {clusterName: main, launchTemplate: {id: lt-0a1b, version: "3"}}
    - note: An Auto Scaling group keeps the name as it is.
      type: aws:autoscaling/group:Group
      inputs: {minSize: 1, maxSize: 2, launchTemplate: {id: lt-0a1b, version: $Latest}}
