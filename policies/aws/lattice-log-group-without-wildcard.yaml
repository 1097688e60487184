title: A VPC Lattice log subscription whose log group lacks `:*` is replaced on every run
effect: phantom-replace
types: [aws:vpclattice/accessLogSubscription:AccessLogSubscription]
versions: ">=5, <6"
each: destinationArn
when: self.contains(':log-group:')
canonical: "self.endsWith(':*') ? self : self + ':*'"
cause: VPC Lattice returns a log group's ARN with `:*` at its end.
cure: Append `:*` to the ARN.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/commit/5acb6780dc314647e1ec88be76c3e6127fcfa663]
examples:
  bad: [{at: destinationArn, inputs: {destinationArn: "arn:aws:logs:us-east-1:123456789012:log-group:access"}}]
  good:
    - inputs: {destinationArn: "arn:aws:logs:us-east-1:123456789012:log-group:access:*"}
    - inputs: {destinationArn: "arn:aws:s3:::access"}
