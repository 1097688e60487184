title: An inline ICMP rule of a network ACL has ports
effect: refresh-drift
types: [aws:ec2/networkAcl:NetworkAcl, aws:ec2/defaultNetworkAcl:DefaultNetworkAcl]
when: self.protocol in ['icmp', '1'] && (self.fromPort != 0 || self.toPort != 0)
cause: AWS keeps no ports for ICMP, so the rule is read back with both at 0.
cure: Set `fromPort` and `toPort` to 0. Only `icmpType` and `icmpCode` decide which messages the rule matches.
fix: {set: {fromPort: "0", toPort: "0"}, safe: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/58]
table:
  - each: ingress[*]
  - each: egress[*]
examples:
  bad:
    - at: ingress[0]
      inputs: {vpcId: vpc-01, ingress: [{ruleNo: 100, action: allow, protocol: icmp, fromPort: 8, toPort: 0, cidrBlock: 0.0.0.0/0}]}
    - {at: "egress[0]", inputs: {egress: [{protocol: icmp, fromPort: 8, toPort: 8}]}}
  good:
    - inputs:
        vpcId: vpc-01
        ingress: [{ruleNo: 100, action: allow, protocol: icmp, fromPort: 0, toPort: 0, icmpType: 8, icmpCode: -1, cidrBlock: 0.0.0.0/0}]
    - note: A TCP rule keeps its ports.
      inputs: {vpcId: vpc-01, ingress: [{ruleNo: 100, action: allow, protocol: tcp, fromPort: 443, toPort: 443, cidrBlock: 0.0.0.0/0}]}
