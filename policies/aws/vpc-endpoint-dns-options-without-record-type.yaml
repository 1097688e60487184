title: An endpoint whose `dnsOptions` have no `dnsRecordIpType` is updated on every run
effect: phantom-update
types: [aws:ec2/vpcEndpoint:VpcEndpoint]
versions: ">=6, <6.5"
each: dnsOptions
when: inputs.vpcEndpointType == 'Interface' && has(self.privateDnsOnlyForInboundResolverEndpoint) && !has(self.dnsRecordIpType)
property: dnsRecordIpType
cause: EC2 fills in the record type of an interface endpoint, and this provider version plans to clear it.
cure: Upgrade the provider to 6.5.0 or later.
fix: {upgrade: 6.5.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/commit/a9878c31af9436f54a1e7b32c3ed223424405959
examples:
  bad:
    - {at: dnsOptions.dnsRecordIpType, inputs: {vpcEndpointType: Interface, dnsOptions: {privateDnsOnlyForInboundResolverEndpoint: true}}}
  good:
    - inputs: {vpcEndpointType: Interface, dnsOptions: {privateDnsOnlyForInboundResolverEndpoint: true, dnsRecordIpType: ipv4}}
    - inputs: {vpcEndpointType: Interface}
