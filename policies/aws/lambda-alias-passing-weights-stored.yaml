title: An alias keeps the routing weights of a move to a new version in its state
effect: phantom-update
types: [aws:lambda/alias:Alias]
# In older releases an update does not read the alias back.
versions: ">=6.32, <7.33"
compare: .
when: "!has(self.routingConfig) && !empty(outputs.routingConfig.additionalVersionWeights)"
property: routingConfig
cause: Lambda shows weights while it moves provisioned concurrency to the new version, and this provider version stores them.
cure: Refresh once the move has ended, or upgrade the provider to 7.33.0 or later.
fix: {upgrade: 7.33.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/.changes/6.x/6.48.0.md]
examples:
  bad:
    - {at: routingConfig, inputs: {functionVersion: "8"}, outputs: {routingConfig: {additionalVersionWeights: {"7": 1}}}}
  good:
    - {inputs: {functionVersion: "8"}, outputs: {}}
