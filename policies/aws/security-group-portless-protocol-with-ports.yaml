title: An inline rule gives ports to a protocol that has none, such as ESP or GRE
effect: refresh-drift
types: [aws:ec2/securityGroup:SecurityGroup, aws:ec2/defaultSecurityGroup:DefaultSecurityGroup]
when: >-
  self.protocol.matches('^[0-9]+$') && !(self.protocol in ['1', '6', '17', '58'])
  && (self.fromPort != 0 || self.toPort != 0)
table:
  - {each: "ingress[*]", versions: ">=6.51"}
  - {each: "egress[*]", versions: ">=6.51"}
  # These versions save a set as it is read back. Later ones save it as planned, until a refresh.
  - {each: "ingress[*]", versions: "<6.51", effect: phantom-update}
  - {each: "egress[*]", versions: "<6.51", effect: phantom-update}
cause: EC2 keeps ports only for TCP, UDP and ICMP. The provider reads the rule back with ports of 0, and takes it for another rule.
cure: Set `fromPort` and `toPort` to 0, which allows the same traffic.
fix: {set: {fromPort: "0", toPort: "0"}, safe: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/377
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.initSecurityGroupRule.goindex
examples:
  bad:
    - {at: "ingress[0]", inputs: &esp {ingress: [{protocol: "50", fromPort: 0, toPort: 65535, cidrBlocks: [192.0.2.0/24]}]}}
    - {at: "egress[0]", inputs: &gre {egress: [{protocol: "47", fromPort: -1, toPort: -1, cidrBlocks: [192.0.2.0/24]}]}}
    - {at: "ingress[0]", version: 6.32.0, inputs: *esp}
    - {at: "egress[0]", version: 6.32.0, inputs: *gre}
  good:
    - inputs: {ingress: [{protocol: "50", fromPort: 0, toPort: 0, cidrBlocks: [192.0.2.0/24]}]}
    - inputs: {ingress: [{protocol: "6", fromPort: 443, toPort: 443, cidrBlocks: [192.0.2.0/24]}]}
    - inputs: {ingress: [{protocol: "58", fromPort: -1, toPort: -1, ipv6CidrBlocks: ["2001:db8::/32"]}]}
