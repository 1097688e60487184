title: A VPC Lattice target group for Lambda is replaced on every run
effect: phantom-replace
types: [aws:vpclattice/targetGroup:TargetGroup]
versions: "<6.6"
when: self.type == 'LAMBDA' && !has(self.config)
property: config
cause: VPC Lattice returns a `config` for a Lambda target group, and this provider version plans to remove it.
cure: Upgrade the provider to 6.6.0 or later.
fix: {upgrade: 6.6.0}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/33598, https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/vpclattice/target_group.go]
examples:
  bad:
    - {at: config, version: 6.1.0, inputs: {type: LAMBDA}}
  good:
    - {version: 6.6.0, inputs: {type: LAMBDA}}
