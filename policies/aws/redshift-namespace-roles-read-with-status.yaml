title: The `iamRoles` of a namespace that has a workgroup differ after every refresh
effect: refresh-drift
types: [aws:redshiftserverless/namespace:Namespace]
versions: ">=5.11, <6"
when: "!empty(self.?iamRoles)"
property: iamRoles
rival:
  types: [aws:redshiftserverless/workgroup:Workgroup]
  join: [{same: namespaceName}]
cause: Once a namespace has a workgroup, Redshift returns each role's ARN inside a status text, which this provider version stores whole.
cure: Upgrade the provider to 6.0.2 or later.
fix: {upgrade: 6.0.2}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/commit/f3e3775831396eefa3936a55295d5e3e1611a7f2
examples:
  bad:
    - at: iamRoles
      inputs: {namespaceName: sales, iamRoles: ["arn:aws:iam::123456789012:role/load"]}
      others: [{name: group, type: aws:redshiftserverless/workgroup:Workgroup, inputs: {namespaceName: sales}}]
  good:
    - inputs: {namespaceName: sales, iamRoles: ["arn:aws:iam::123456789012:role/load"]}
    - inputs: {namespaceName: sales}
      others: [{name: group, type: aws:redshiftserverless/workgroup:Workgroup, inputs: {namespaceName: sales}}]
