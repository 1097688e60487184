title: A cluster with a public endpoint has an empty `publicAccessCidrs`, which EKS fills
effect: refresh-drift
types: [aws:eks/cluster:Cluster]
each: vpcConfig
when: self.publicAccessCidrs == [] && self.?endpointPublicAccess.orValue(true)
property: publicAccessCidrs
cause: The provider does not send an empty list, so a new endpoint is open to 0.0.0.0/0. The provider then plans to remove that range, and the update fails.
cure: List the ranges that may reach the endpoint, or leave `publicAccessCidrs` out to keep those that it has. An empty list does not close the endpoint.
fix: false
proof: reported
sources: [https://github.com/terraform-aws-modules/terraform-aws-eks/pull/2320, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/eks/func.expandVpcConfigRequest.goindex]
examples:
  bad:
    - {at: vpcConfig.publicAccessCidrs, inputs: {vpcConfig: {endpointPublicAccess: true, publicAccessCidrs: []}}}
  good:
    - inputs: {vpcConfig: {endpointPublicAccess: true, publicAccessCidrs: [192.0.2.0/24]}}
    - inputs: {vpcConfig: {endpointPublicAccess: false, endpointPrivateAccess: true, publicAccessCidrs: []}}
