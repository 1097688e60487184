title: EKS returns a node group's default `updateStrategy`, and the provider plans to clear it
family: filled-in
types: [aws:eks/nodeGroup:NodeGroup]
versions: ">=7.14"
path: updateConfig.updateStrategy
value: DEFAULT
when: output.updateStrategy == 'DEFAULT'
given: {updateConfig: {maxUnavailable: 1}}
cure: Set `updateStrategy` to `DEFAULT`, which the group already has.
fix: {set: "'DEFAULT'", safe: true}
proof: reported
sources: [https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3625]
