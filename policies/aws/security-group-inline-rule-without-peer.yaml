title: An inline security group rule names no source or destination
effect: refresh-drift
types: [aws:ec2/securityGroup:SecurityGroup, aws:ec2/defaultSecurityGroup:DefaultSecurityGroup]
when: >-
  has(self.protocol) && !self.?self.orValue(false) && empty(self.?cidrBlocks) && empty(self.?ipv6CidrBlocks)
  && empty(self.?prefixListIds) && empty(self.?securityGroups)
  && !inputs[path[0]].exists(other, other.protocol == self.protocol && other.fromPort == self.fromPort && other.toPort == self.toPort
  && ['cidrBlocks', 'ipv6CidrBlocks', 'prefixListIds', 'securityGroups'].exists(peers, !empty(other[?peers])))
cause: AWS makes no rule without a peer, so the provider finds it missing when it reads the group.
cure: >-
  Leave the rule out, since it allows nothing now. To open its ports, give it `cidrBlocks`, `ipv6CidrBlocks`,
  `prefixListIds`, `securityGroups` or `self`.
proof: reproduced
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/security_group.html.markdown]
table:
  - {each: "ingress[*]", versions: ">=6.51"}
  - {each: "egress[*]", versions: ">=6.51"}
  # These versions save a set as it is read back. Later ones save it as planned, until a refresh.
  - {each: "ingress[*]", versions: "<6.51", effect: phantom-update}
  - {each: "egress[*]", versions: "<6.51", effect: phantom-update}
examples:
  bad:
    - at: ingress[0]
      inputs: {ingress: [{protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: []}]}
    - {at: "egress[0]", inputs: {egress: [{protocol: tcp, fromPort: 443, toPort: 443}]}, replay: {skip: It is not set up for the lab.}}
    - {at: "ingress[0]", version: 6.32.0, inputs: {ingress: [{protocol: tcp, fromPort: 22, toPort: 22}]}, replay: {skip: It is not set up for the lab.}}
    - {at: "egress[0]", version: 6.32.0, inputs: {egress: [{protocol: tcp, fromPort: 443, toPort: 443}]}, replay: {skip: It is not set up for the lab.}}
  good:
    - note: The provider matches the empty rule to another on the same ports.
      inputs: {ingress: [{protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: []}, {protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [192.0.2.0/24]}]}
      replay: {skip: It is not set up for the lab.}
    - inputs: {ingress: [{protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [192.0.2.0/24]}]}
    - inputs: {ingress: [{protocol: "-1", fromPort: 0, toPort: 0, self: true}]}
    - inputs: {ingress: [{protocol: tcp, fromPort: 5432, toPort: 5432, securityGroups: ["${unknown}"]}]}
      replay:
        needs:
          - {name: group, type: aws:ec2/securityGroup:SecurityGroup, inputs: {}}
        written: {ingress: [{protocol: tcp, fromPort: 5432, toPort: 5432, securityGroups: ["${group.id}"]}]}
