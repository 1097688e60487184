title: A spot request with group ids in `securityGroups` is replaced again and again
effect: refresh-drift
severity: high
types: [aws:ec2/spotInstanceRequest:SpotInstanceRequest]
each: securityGroups[*]
# An id is unknown on a first preview, but beside a subnet EC2 accepts nothing else.
table:
  - {versions: ">=6.51", when: "unknown(self) ? has(inputs.subnetId) : self.startsWith('sg-')"}
  # These versions save a set as it is read back, but only the wait gives them an instance to read.
  - versions: ">=4, <6.51"
    when: "(unknown(self) ? has(inputs.subnetId) : self.startsWith('sg-')) && !inputs.?waitForFulfillment.orValue(false)"
  - versions: ">=4, <6.51"
    when: "(unknown(self) ? has(inputs.subnetId) : self.startsWith('sg-')) && inputs.?waitForFulfillment.orValue(false)"
    effect: phantom-replace
    symptom: this request will be replaced on every run.
symptom: this request will be replaced after every refresh.
cause: "`securityGroups` is for group names. EC2 accepts an id there, but it is read back under `vpcSecurityGroupIds`."
cure: Pass the ids in `vpcSecurityGroupIds`. Refresh a deployed request first, since otherwise this edit can replace it.
risks: [replaces-resource]
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/27480
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.readSecurityGroups.goindex
examples:
  bad:
    - {at: "securityGroups[0]", inputs: {ami: ami-0a1b, subnetId: subnet-0a1b, securityGroups: [sg-0a1b]}}
    - {at: "securityGroups[0]", version: 6.32.0, inputs: {ami: ami-0a1b, subnetId: subnet-0a1b, securityGroups: [sg-0a1b]}}
    - {at: "securityGroups[0]", version: 6.32.0, inputs: {ami: ami-0a1b, subnetId: subnet-0a1b, securityGroups: [sg-0a1b], waitForFulfillment: true}}
  good:
    - inputs: {ami: ami-0a1b, subnetId: subnet-0a1b, vpcSecurityGroupIds: [sg-0a1b]}
    - inputs: {ami: ami-0a1b, securityGroups: [web]}
