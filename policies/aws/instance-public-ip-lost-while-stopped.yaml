title: "A stopped instance with `associatePublicIpAddress: true` is replaced after a refresh"
effect: refresh-drift
severity: high
types: [aws:ec2/instance:Instance]
compare: associatePublicIpAddress
when: self == true && output == false && outputs.instanceState in ['stopped', 'stopping']
symptom: the next update will replace this instance, only because it is stopped.
cause: EC2 releases the public address of a stopped instance. The provider reads that as `false`, and a change to this property replaces the instance.
cure: Start the instance and refresh, or add `associatePublicIpAddress` to `ignoreChanges`. While it is ignored, setting it to `false` does not take the public address away.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/33775
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.resourceInstanceFlatten.goindex
examples:
  bad:
    - {at: associatePublicIpAddress, inputs: {associatePublicIpAddress: true}, outputs: {associatePublicIpAddress: false, instanceState: stopped}}
  good:
    - {inputs: {associatePublicIpAddress: true}, outputs: {instanceState: running}}
    - {note: An Elastic IP stays., inputs: {associatePublicIpAddress: true}, outputs: {instanceState: stopped}}
