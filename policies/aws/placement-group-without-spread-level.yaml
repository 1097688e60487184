title: A spread placement group with no `spreadLevel` is replaced on every run
effect: phantom-replace
types: [aws:ec2/placementGroup:PlacementGroup]
versions: ">=5.11, <=5.31.0"
when: self.strategy == 'spread' && !has(self.spreadLevel)
property: spreadLevel
cause: EC2 fills in the level `rack`, and this provider version replaces the group to clear it.
cure: Upgrade the provider to 5.35.0 or later.
fix: {upgrade: 5.35.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/commit/66ccdb09444f82805bc823eef1eec4b7039b48cc
examples:
  bad:
    - {at: spreadLevel, inputs: {strategy: spread}}
  good:
    - inputs: {strategy: spread, spreadLevel: rack}
    - inputs: {strategy: cluster}
