title: An instance turns the source check of its `primaryNetworkInterface` back on
# One update ends the diff, until a refresh lets the interface turn the check off again.
effect: refresh-drift
types: [aws:ec2/instance:Instance]
versions: ">=7"
when: has(self.primaryNetworkInterface) && self.?sourceDestCheck.orValue(true)
property: sourceDestCheck
rival:
  types: [aws:ec2/networkInterface:NetworkInterface]
  when: self.sourceDestCheck == false
  join: [{uses: primaryNetworkInterface.networkInterfaceId}]
symptom: an update will turn the interface's source check back on.
cause: The instance reads the setting from the interface and plans its own default of `true`, so the two undo each other.
cure: Add `sourceDestCheck` to the instance's `ignoreChanges`. The provider refuses to set it beside `primaryNetworkInterface`.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/44768
  - https://github.com/hashicorp/terraform-provider-aws/pull/49198
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.resourceInstanceSchema.goindex
examples:
  bad:
    - at: sourceDestCheck
      inputs: {primaryNetworkInterface: {networkInterfaceId: "${nat.id}"}, sourceDestCheck: true}
      others: [{name: nat, type: aws:ec2/networkInterface:NetworkInterface, inputs: {sourceDestCheck: false}}]
  good:
    - inputs: {primaryNetworkInterface: {networkInterfaceId: "${web.id}"}, sourceDestCheck: true}
      others: [{name: web, type: aws:ec2/networkInterface:NetworkInterface, inputs: {sourceDestCheck: true}}]
    - note: The provider overlooks the setting beside `networkInterfaces`.
      inputs: {networkInterfaces: [{deviceIndex: 0, networkInterfaceId: "${nat.id}"}], sourceDestCheck: true}
      others: [{name: nat, type: aws:ec2/networkInterface:NetworkInterface, inputs: {sourceDestCheck: false}}]
