title: An agent with `vpcEndpointId` and no `privateLinkEndpoint` is replaced on every run
effect: phantom-replace
types: [aws:datasync/agent:Agent]
versions: ">=5, <6"
when: "!empty(self.?vpcEndpointId) && !has(self.privateLinkEndpoint)"
property: privateLinkEndpoint
cause: DataSync returns the endpoint's address, and this provider version replaces the agent to clear it.
cure: Upgrade the provider to 6.0.2 or later.
fix: {upgrade: 6.0.2}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/commit/05fa0a6baa0ce148826df735bb40528d3b858716
examples:
  bad:
    - {at: privateLinkEndpoint, inputs: {activationKey: key, vpcEndpointId: vpce-01}}
  good:
    - inputs: {activationKey: key}
    - inputs: {ipAddress: 10.0.0.5, vpcEndpointId: vpce-01, privateLinkEndpoint: 10.0.0.9}
