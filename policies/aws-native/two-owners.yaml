family: two-owners
versions: ">=1.64"
proof: documented
cure: >-
  Add `{property}` to `ignoreChanges`, and refresh before every update, or the update can delete the other resource's
  entry. That also hides later edits to it, so declare new entries as resources of their own.
table:
  - id: aws-native-role-beside-role-policy
    title: A role with inline `policies` plans to delete a `RolePolicy` after a refresh
    types: [aws-native:iam:Role]
    path: policies
    value: [{policyName: logs}]
    rival: {types: [aws-native:iam:RolePolicy], join: [{refers: roleName, by: [id, roleName]}]}
    cause: AWS returns all of a role's inline policies. A refresh saves them as inputs, and the next update removes the others.
    sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__IAM__Role.BuildRoleB7C66CB2.json", "https://github.com/pulumi/pulumi-aws-native/blob/v1.74.1/provider/pkg/resources/path_classifier.go"]
  - id: aws-native-group-beside-ingress-rule
    title: A security group with inline rules plans to revoke a `SecurityGroupIngress` after a refresh
    types: [aws-native:ec2:SecurityGroup]
    path: securityGroupIngress
    value: [{ipProtocol: tcp, fromPort: 443, toPort: 443, cidrIp: 10.0.0.0/16}]
    rival: {types: [aws-native:ec2:SecurityGroupIngress], join: [{refers: groupId, by: [id, groupId]}]}
    cause: AWS returns all of a group's rules. A refresh saves them as inputs, and the next update removes the others.
    sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__EC2__SecurityGroup.SgD4954771.protocols.json", "https://github.com/pulumi/pulumi-aws-native/blob/v1.74.1/provider/pkg/resources/path_classifier.go"]
