title: A resource that is named by its ARN is read back by its id, which forces a replacement
effect: phantom-replace
versions: ">=5, <6"
when: self.startsWith('arn:')
table:
  - types: [aws:vpclattice/serviceNetworkServiceAssociation:ServiceNetworkServiceAssociation]
    each: serviceIdentifier
  - types: [aws:vpclattice/serviceNetworkServiceAssociation:ServiceNetworkServiceAssociation, aws:vpclattice/serviceNetworkVpcAssociation:ServiceNetworkVpcAssociation]
    each: serviceNetworkIdentifier
  - types: [aws:vpclattice/accessLogSubscription:AccessLogSubscription]
    each: resourceIdentifier
    sources: [https://github.com/hashicorp/terraform-provider-aws/commit/5acb6780dc314647e1ec88be76c3e6127fcfa663]
  - {types: [aws:ec2/networkInsightsPath:NetworkInsightsPath], each: source, sources: &path [https://github.com/hashicorp/terraform-provider-aws/commit/0d5c5f69eb7173d40609547b35ca596266b0d379]}
  - {types: [aws:ec2/networkInsightsPath:NetworkInsightsPath], each: destination, sources: *path}
cause: This provider version stores the id that AWS returns, and compares it with the ARN.
cure: Upgrade the provider to 6.1.0 or later. For a resource in the same account, you can pass its `id` instead.
fix: {upgrade: 6.1.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/commit/3004b33d00b8946c025523447eab908951f51750]
examples:
  bad:
    - {at: serviceIdentifier, type: aws:vpclattice/serviceNetworkServiceAssociation:ServiceNetworkServiceAssociation, inputs: {serviceIdentifier: "arn:aws:vpc-lattice:us-east-1:123456789012:service/svc-01"}}
    - {at: serviceNetworkIdentifier, type: aws:vpclattice/serviceNetworkVpcAssociation:ServiceNetworkVpcAssociation, inputs: {serviceNetworkIdentifier: "arn:aws:vpc-lattice:us-east-1:123456789012:servicenetwork/sn-01"}}
    - {at: resourceIdentifier, type: aws:vpclattice/accessLogSubscription:AccessLogSubscription, inputs: {resourceIdentifier: "arn:aws:vpc-lattice:us-east-1:123456789012:service/svc-01"}}
    - {at: source, type: aws:ec2/networkInsightsPath:NetworkInsightsPath, inputs: {source: "arn:aws:ec2:us-east-1:123456789012:instance/i-01"}}
    - {at: destination, type: aws:ec2/networkInsightsPath:NetworkInsightsPath, inputs: {destination: "arn:aws:ec2:us-east-1:123456789012:instance/i-02"}}
  good:
    - {type: aws:vpclattice/serviceNetworkServiceAssociation:ServiceNetworkServiceAssociation, inputs: {serviceIdentifier: svc-01, serviceNetworkIdentifier: sn-01}}
