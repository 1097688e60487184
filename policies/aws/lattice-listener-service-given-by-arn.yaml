title: A VPC Lattice listener whose `serviceIdentifier` is an ARN is updated on every run
effect: phantom-update
types: [aws:vpclattice/listener:Listener]
each: serviceIdentifier
when: self.startsWith('arn:')
canonical: self.sub('^.*/', '')
cause: The provider reads the service's id back, and compares it with the ARN as text.
cure: Pass the service's `id`, or give the ARN as `serviceArn`.
fix: {safe: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/vpclattice/func.resourceListenerRead.goindex]
examples:
  bad:
    - {at: serviceIdentifier, inputs: {serviceIdentifier: "arn:aws:vpc-lattice:us-east-1:123456789012:service/svc-0123456789abcdef0"}}
  good:
    - inputs: {serviceIdentifier: svc-0123456789abcdef0}
    - inputs: {serviceArn: "arn:aws:vpc-lattice:us-east-1:123456789012:service/svc-0123456789abcdef0"}
