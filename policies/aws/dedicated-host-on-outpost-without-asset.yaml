title: A dedicated host on an Outpost with no `assetId` is replaced on every run
effect: phantom-replace
types: [aws:ec2/dedicatedHost:DedicatedHost]
versions: ">=6, <=6.0.2"
when: "!empty(self.?outpostArn) && !has(self.assetId)"
property: assetId
cause: EC2 picks the hardware asset, and this provider version replaces the host to clear it.
cure: Upgrade the provider to 6.1.0 or later.
fix: {upgrade: 6.1.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/commit/f8bd2694f0fa4d1ca08a2d95675d3f95fc9b4eda
examples:
  bad:
    - {at: assetId, inputs: {outpostArn: "arn:aws:outposts:us-east-1:123456789012:outpost/op-01"}}
  good:
    - inputs: {instanceType: c5.large}
