title: A node's access entry has an empty `kubernetesGroups`, which EKS fills
family: empty-dropped
effect: refresh-drift
types: [aws:eks/accessEntry:AccessEntry]
path: kubernetesGroups
value: []
when: inputs.type in ['EC2_LINUX', 'EC2_WINDOWS', 'FARGATE_LINUX']
given: {type: EC2_LINUX}
cause: EKS puts an entry of this type in `system:nodes`. An empty list plans to take it out, which EKS refuses.
cure: Leave `kubernetesGroups` out.
proof: reported
sources: [https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2896]
