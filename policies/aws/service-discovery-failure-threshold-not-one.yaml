title: A Cloud Map service's custom health check has no `failureThreshold` of 1
effect: phantom-replace
types: [aws:servicediscovery/service:Service]
cause: Without a threshold the block is never sent or stored, and adding it replaces the service.
cure: "Set `failureThreshold: 1`, although it is deprecated. A service that was deployed without a threshold is replaced once more."
risks: [replaces-resource]
proof: reproduced
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/44285
  - https://github.com/pulumi/pulumi-aws/issues/6289
table:
  - {each: healthCheckCustomConfig, when: "!has(self.failureThreshold)"}
  # An older service may hold a higher threshold.
  - each: healthCheckCustomConfig
    when: self.failureThreshold > 1 && !resource.?exists.orValue(false)
    versions: ">=6"
    property: failureThreshold
    cause: &one Cloud Map stores 1 whatever it is given, and a change to the threshold replaces the service.
    sources: &deprecation [https://github.com/hashicorp/terraform-provider-aws/pull/40777]
  - {compare: healthCheckCustomConfig.failureThreshold, when: self > 1 && output == 1, cause: *one, sources: *deprecation}
examples:
  bad:
    - at: healthCheckCustomConfig
      inputs: {name: api, namespaceId: ns-01, healthCheckCustomConfig: {}}
      replay: &lab
        needs:
          - {name: namespace, type: aws:servicediscovery/httpNamespace:HttpNamespace, inputs: {name: shop}}
        written: {namespaceId: "${namespace.id}"}
    - at: healthCheckCustomConfig.failureThreshold
      inputs: {name: api, namespaceId: ns-01, healthCheckCustomConfig: {failureThreshold: 3}}
      replay: {skip: "the mock stores any threshold"}
    - at: healthCheckCustomConfig.failureThreshold
      inputs: {name: api, namespaceId: ns-01, healthCheckCustomConfig: {failureThreshold: 3}}
      outputs: {healthCheckCustomConfig: {failureThreshold: 1}}
      replay: {skip: "the mock stores any threshold"}
  good:
    - note: The service holds the higher threshold.
      inputs: {name: api, namespaceId: ns-01, healthCheckCustomConfig: {failureThreshold: 3}}
      outputs: {}
      replay: {skip: It needs an older service.}
    - inputs: {name: api, namespaceId: ns-01, healthCheckCustomConfig: {failureThreshold: 1}}
      replay: *lab
    - inputs: {name: api, namespaceId: ns-01}
      replay: *lab
