title: A spot request that turns off `sourceDestCheck` is replaced again and again
effect: phantom-replace
types: [aws:ec2/spotInstanceRequest:SpotInstanceRequest]
versions: ">=4"
table:
  - each: sourceDestCheck
    when: >-
      self == false && empty(inputs.?networkInterfaces) && inputs.?waitForFulfillment.orValue(false)
      && !resource.?exists.orValue(false)
  # A deployed instance may have turned the check off itself.
  - compare: sourceDestCheck
    when: self == false && output == true && empty(inputs.?networkInterfaces)
  # Without the wait, there is no instance to read until a refresh.
  - each: sourceDestCheck
    when: >-
      self == false && empty(inputs.?networkInterfaces) && !inputs.?waitForFulfillment.orValue(false)
      && !resource.?exists.orValue(false) && !inputs.?userData.orValue('').matches('(?i)source.?dest.?check')
    effect: refresh-drift
    severity: high
    symptom: this request will be replaced after every refresh.
  - compare: sourceDestCheck
    when: self == false && output == false && empty(inputs.?networkInterfaces) && empty(outputs.?spotInstanceId)
    effect: refresh-drift
    severity: high
    symptom: this request will be replaced after a refresh, unless its instance has turned the check off itself.
    cure: >-
      Refresh, and remove `sourceDestCheck` if the outputs then show `true`. Removing it before that replaces the request.
    risks: [replaces-resource]
cause: A spot request cannot carry this setting, so the instance keeps the check on, and the provider reads that back.
cure: >-
  Remove `sourceDestCheck`, or add it to `ignoreChanges` if the instance turns the check off itself. For any other that
  must forward traffic, move to an ec2.Instance with `instanceMarketOptions`, which is a new machine.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/27480
  - https://github.com/pulumi/pulumi-aws/issues/959
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.readInstance.goindex
examples:
  bad:
    - {at: sourceDestCheck, inputs: {ami: ami-0a1b, sourceDestCheck: false, waitForFulfillment: true}}
    - {at: sourceDestCheck, inputs: {ami: ami-0a1b, sourceDestCheck: false, waitForFulfillment: false}}
    - {at: sourceDestCheck, inputs: &off {ami: ami-0a1b, sourceDestCheck: false}, outputs: {sourceDestCheck: true, spotInstanceId: i-0a1b}}
    - {at: sourceDestCheck, inputs: *off, outputs: {}}
  good:
    - inputs: {ami: ami-0a1b, sourceDestCheck: false, userData: "aws ec2 modify-instance-attribute --instance-id $ID --no-source-dest-check"}
    - {note: The instance turned the check off itself., inputs: *off, outputs: {spotInstanceId: i-0a1b}}
    - inputs: {ami: ami-0a1b, sourceDestCheck: true, waitForFulfillment: true}
