title: AWS returns a policy's list of one action as a string
effect: refresh-drift
types: [aws-native:s3:AccessPoint]
versions: ">=1.64"
each: policy.Statement[*].Action
when: type(self) == list && size(self) == 1
canonical: self[0]
cause: The provider compares policies by meaning only on IAM roles, so a refresh saves the string and the next update restores the list.
cure: Write a single action as a string.
fix: {safe: true}
proof: documented
sources:
  - https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__S3__AccessPoint.Ap.json
  - https://github.com/pulumi/pulumi-aws-native/blob/v1.74.1/provider/pkg/resources/suppress_diff.go
examples:
  bad:
    - {at: "policy.Statement[0].Action", type: aws-native:s3:AccessPoint, inputs: {policy: {Statement: [{Action: ["s3:GetObject"]}]}}}
  good:
    - {type: aws-native:s3:AccessPoint, inputs: {policy: {Statement: [{Action: ["s3:GetObject", "s3:PutObject"]}]}}}
