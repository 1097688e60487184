title: A spot request that turns off `sourceDestCheck` is replaced again and again
effect: phantom-replace
types: [aws:ec2/spotInstanceRequest:SpotInstanceRequest]
versions: ">=4"
each: sourceDestCheck
table:
  - when: self == false && empty(inputs.?networkInterfaces) && inputs.?waitForFulfillment.orValue(false)
  # Without the wait, there is no instance to read until a refresh.
  - when: self == false && empty(inputs.?networkInterfaces) && !inputs.?waitForFulfillment.orValue(false)
    effect: refresh-drift
    severity: high
    symptom: this request will be replaced after every refresh.
cause: A spot request cannot carry this setting, so the instance keeps the check on, and the provider reads that back.
cure: >-
  Remove `sourceDestCheck`, which has no effect here. For an instance that must forward traffic, move to an ec2.Instance
  with `instanceMarketOptions`, which is a new machine.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/27480
  - https://github.com/pulumi/pulumi-aws/issues/959
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.readInstance.goindex
examples:
  bad:
    - {at: sourceDestCheck, inputs: {ami: ami-0a1b, sourceDestCheck: false, waitForFulfillment: true}}
    - {at: sourceDestCheck, inputs: {ami: ami-0a1b, sourceDestCheck: false, waitForFulfillment: false}}
  good:
    - inputs: {ami: ami-0a1b, sourceDestCheck: true, waitForFulfillment: true}
