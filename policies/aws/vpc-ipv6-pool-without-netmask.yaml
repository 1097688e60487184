title: A VPC with an IPv6 block from an IPAM pool plans to clear `ipv6NetmaskLength` on every run
effect: phantom-update
types: [aws:ec2/vpc:Vpc]
versions: ">=5"
when: >-
  has(self.ipv6IpamPoolId) && self.ipv6IpamPoolId != '' && has(self.ipv6CidrBlock) && self.ipv6CidrBlock != ''
  && !has(self.ipv6NetmaskLength)
property: ipv6NetmaskLength
cause: The provider stores the block's prefix length as `ipv6NetmaskLength`, which it refuses as an input beside `ipv6CidrBlock`.
cure: Add `ipv6NetmaskLength` to `ignoreChanges`, and take it out again before you change the block or the pool.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/pull/45845
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.resourceVPCFlatten.goindex
examples:
  bad:
    - {at: ipv6NetmaskLength, inputs: {cidrBlock: 10.0.0.0/16, ipv6IpamPoolId: ipam-pool-0123, ipv6CidrBlock: "2001:db8:1200::/56"}}
  good:
    - inputs: {cidrBlock: 10.0.0.0/16, ipv6IpamPoolId: ipam-pool-0123, ipv6NetmaskLength: 56}
    - inputs: {cidrBlock: 10.0.0.0/16, assignGeneratedIpv6CidrBlock: true}
