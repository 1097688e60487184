title: "An instance with `associatePublicIpAddress: false` is given an Elastic IP"
effect: refresh-drift
severity: high
types: [aws:ec2/instance:Instance]
# An Elastic IP on a secondary address does not count.
when: self.associatePublicIpAddress == false && empty(self.?secondaryPrivateIps)
property: associatePublicIpAddress
rival:
  types: [aws:ec2/eip:Eip]
cause: The provider reads any public address as `true`, an Elastic IP included, and a change to this property replaces the instance.
cure: Add `associatePublicIpAddress` to `ignoreChanges`. Or leave it unset, and the subnet decides whether a new instance starts with a public address.
fix: {ignore: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/37318]
table:
  - rival: {join: [{refers: instance}]}
  - rival: {types: [aws:ec2/eipAssociation:EipAssociation], join: [{refers: instanceId}]}
examples:
  bad:
    - at: associatePublicIpAddress
      inputs: {ami: ami-01, instanceType: t3.micro, associatePublicIpAddress: false}
      others:
        - {name: address, type: aws:ec2/eip:Eip, inputs: {domain: vpc, instance: "${subject.id}"}}
      replay: &lab {skip: "the mock reports a public address that was not asked for"}
    - at: associatePublicIpAddress
      inputs: {ami: ami-01, instanceType: t3.micro, associatePublicIpAddress: false}
      others:
        - {name: address, type: aws:ec2/eipAssociation:EipAssociation, inputs: {allocationId: eipalloc-01, instanceId: "${subject.id}"}}
      replay: *lab
  good:
    - inputs: {ami: ami-01, instanceType: t3.micro}
      others:
        - {name: address, type: aws:ec2/eip:Eip, inputs: {domain: vpc, instance: "${subject.id}"}}
      replay: *lab
    - note: The address is for something else.
      inputs: {ami: ami-01, instanceType: t3.micro, associatePublicIpAddress: false}
      others:
        - {name: address, type: aws:ec2/eip:Eip, inputs: {domain: vpc}}
      replay: *lab
