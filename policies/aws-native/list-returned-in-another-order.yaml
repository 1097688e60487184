title: AWS returns a list in another order
effect: refresh-drift
types: ["aws-native:*"]
versions: ">=1.64, <1.73"
compare: "*"
# Tags are sorted before they are compared.
when: >-
  type(self) == list && !key.lowerAscii().endsWith('tags') && self != output
  && size(self) == size(output) && self.all(x, x in output) && output.all(x, x in self)
cause: A refresh saves the order that AWS returns, and the next update restores the program's.
cure: >-
  Upgrade the provider to 1.73.0 or later, which ignores the order of lists that AWS declares unordered. For any other
  list, refresh, and then order the entries as the outputs do. Without the refresh, a new order can replace the resource.
fix: {upgrade: 1.73.0}
proof: reported
sources: [https://github.com/pulumi/pulumi-aws-native/pull/3083]
examples:
  bad:
    - at: managedPolicyArns
      type: aws-native:iam:Role
      version: 1.70.0
      inputs: {managedPolicyArns: ["arn:aws:iam::aws:policy/ReadOnlyAccess", "arn:aws:iam::aws:policy/AWSSupportAccess"]}
      outputs: {managedPolicyArns: ["arn:aws:iam::aws:policy/AWSSupportAccess", "arn:aws:iam::aws:policy/ReadOnlyAccess"]}
  good:
    - type: aws-native:iam:Role
      version: 1.73.0
      inputs: {managedPolicyArns: ["arn:aws:iam::aws:policy/ReadOnlyAccess", "arn:aws:iam::aws:policy/AWSSupportAccess"]}
      outputs: {managedPolicyArns: ["arn:aws:iam::aws:policy/AWSSupportAccess", "arn:aws:iam::aws:policy/ReadOnlyAccess"]}
    - note: Tags may come back in any order.
      type: aws-native:iam:Role
      version: 1.70.0
      inputs: {tags: [{key: team, value: web}, {key: app, value: shop}]}
      outputs: {tags: [{key: app, value: shop}, {key: team, value: web}]}
