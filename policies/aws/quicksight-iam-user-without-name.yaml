title: A QuickSight user of type `IAM` with no `userName` is updated on every run
effect: phantom-update
types: [aws:quicksight/user:User]
versions: ">=6, <7.4"
when: self.identityType == 'IAM' && !has(self.userName)
property: userName
cause: QuickSight names the user after the IAM identity, and this provider version plans to clear the name.
cure: Upgrade the provider to 7.4.0 or later.
fix: {upgrade: 7.4.0}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.7.0/index/internal/service/quicksight/func.resourceUserRead.goindex, https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/.changes/6.x/6.8.0.md]
examples:
  bad: [{at: userName, inputs: {identityType: IAM, iamArn: "arn:aws:iam::123456789012:user/ada", userRole: READER}}]
  good: [{inputs: {identityType: QUICKSIGHT, userName: ada, userRole: READER}}]
