title: An instance with group ids in `securityGroups` is replaced again and again
effect: refresh-drift
types: [aws:ec2/instance:Instance]
each: securityGroups[*]
# An id is unknown on a first preview, but beside a subnet EC2 accepts nothing else.
when: "unknown(self) ? has(inputs.subnetId) : self.startsWith('sg-')"
table:
  # These versions save the groups as they were planned, until a refresh reads them.
  - {versions: ">=6.51", severity: high, symptom: this instance will be replaced after every refresh.}
  - {versions: "<6.51", effect: phantom-replace}
cause: "`securityGroups` is for group names. EC2 accepts an id there, but it is read back under `vpcSecurityGroupIds`."
cure: Pass the ids in `vpcSecurityGroupIds`.
proof: reproduced
sources:
  - https://github.com/pulumi/pulumi-aws/issues/988
  - https://github.com/pulumi/pulumi-aws/issues/744
  - https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/instance.html.markdown
examples:
  bad:
    - at: "securityGroups[0]"
      inputs: {ami: ami-0a1b, instanceType: t3.micro, securityGroups: [sg-0a1b]}
      replay:
        needs:
          - &group {name: group, type: aws:ec2/securityGroup:SecurityGroup, inputs: {}}
        written: {ami: ami-12c6146b, securityGroups: ["${group.id}"]}
    - at: "securityGroups[0]"
      inputs: {ami: ami-0a1b, instanceType: t3.micro, subnetId: subnet-0a1b, securityGroups: ["${unknown}"]}
      replay:
        needs:
          - &vpc {name: vpc, type: aws:ec2/vpc:Vpc, inputs: {cidrBlock: 10.0.0.0/16}}
          - &net {name: net, type: aws:ec2/subnet:Subnet, inputs: {vpcId: "${vpc.id}", cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1a}}
          - &group2 {name: group, type: aws:ec2/securityGroup:SecurityGroup, inputs: {vpcId: "${vpc.id}"}}
        written: {securityGroups: ["${group.id}"], ami: ami-12c6146b, subnetId: "${net.id}"}
    - {at: "securityGroups[0]", version: 2.6.1, inputs: {ami: ami-0a1b, instanceType: t3.micro, securityGroups: [sg-0a1b]}}
  good:
    - inputs: {ami: ami-0a1b, instanceType: t3.micro, subnetId: subnet-0a1b, vpcSecurityGroupIds: [sg-0a1b]}
      replay:
        needs: [*vpc, *net, *group2]
        written: {vpcSecurityGroupIds: ["${group.id}"], ami: ami-12c6146b, subnetId: "${net.id}"}
    - note: A name, in the default VPC.
      inputs: {ami: ami-0a1b, instanceType: t3.micro, securityGroups: [web]}
      replay:
        needs: [*group]
        written: {ami: ami-12c6146b, securityGroups: ["${group.name}"]}
