title: An IPAM pool that cannot be advertised has `publiclyAdvertisable`
types: [aws:ec2/vpcIpamPool:VpcIpamPool]
each: publiclyAdvertisable
when: "self && (inputs.addressFamily == 'ipv4' || inputs.?publicIpSource.orValue('') == 'amazon')"
table:
  - {versions: ">=7", effect: phantom-replace}
  - {versions: ">=6, <6.32", effect: phantom-update}
cause: The provider sends the flag only for a pool of your own IPv6 addresses, so here it is read back as false.
cure: Remove `publiclyAdvertisable`.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.resourceIPAMPoolCreate.goindex, https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/ec2/ipam_pool.go]
examples:
  bad:
    - {at: publiclyAdvertisable, version: 7.30.0, inputs: {addressFamily: ipv6, publicIpSource: amazon, publiclyAdvertisable: true}}
    - {at: publiclyAdvertisable, version: 6.15.0, inputs: {addressFamily: ipv4, publiclyAdvertisable: true}}
  good:
    - inputs: {addressFamily: ipv6, publicIpSource: byoip, publiclyAdvertisable: true}
    - inputs: {addressFamily: ipv4, publiclyAdvertisable: false}
