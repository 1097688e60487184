title: An alias whose `routingConfig` has no weights is updated on every run
effect: phantom-update
types: [aws:lambda/alias:Alias]
each: routingConfig
when: empty(self.?additionalVersionWeights)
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
  good:
    - {inputs: {functionName: worker, functionVersion: "2", routingConfig: {additionalVersionWeights: {"1": 0.1}}}}
