title: An alias whose `routingConfig` has no weights is updated again and again
effect: phantom-update
types: [aws:lambda/alias:Alias]
each: routingConfig
when: empty(self.?additionalVersionWeights)
table:
  - {versions: ">=6.32"}
  # In these releases an update saves the plan without reading it back.
  - {versions: "<6.32", effect: refresh-drift}
cause: Lambda returns no routing for an alias with one version, so the provider keeps planning to add the block.
cure: Leave `routingConfig` out while all traffic goes to one version.
fix: {remove: true, safe: true}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/lambda/func.flattenAliasRoutingConfiguration.goindex
  - https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/lambda/alias_test.go
examples:
  bad:
    - {at: routingConfig, inputs: {functionName: worker, functionVersion: "2", routingConfig: {additionalVersionWeights: {}}}}
    - {at: routingConfig, version: 6.15.0, inputs: {functionName: worker, functionVersion: "2", routingConfig: {}}}
  good:
    - {inputs: {functionName: worker, functionVersion: "2", routingConfig: {additionalVersionWeights: {"1": 0.1}}}}
