title: An integration of an HTTP API has a `passthroughBehavior`
effect: phantom-update
types: [aws:apigatewayv2/integration:Integration]
table:
  - compare: passthroughBehavior
    when: self in ['NEVER', 'WHEN_NO_TEMPLATES'] && empty(output)
  - each: passthroughBehavior
    when: self in ['NEVER', 'WHEN_NO_TEMPLATES']
    rival:
      types: [aws:apigatewayv2/api:Api]
      when: self.protocolType == 'HTTP'
      join: [{uses: apiId}]
cause: Only WebSocket APIs store this setting, and the provider overlooks its absence only for the default value.
cure: Remove `passthroughBehavior`.
fix: {remove: true, safe: true}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/apigatewayv2/func.resourceIntegration.goindex
examples:
  bad:
    - {at: passthroughBehavior, inputs: {integrationType: AWS_PROXY, passthroughBehavior: NEVER}, outputs: {passthroughBehavior: ""}}
    - at: passthroughBehavior
      inputs: &never {apiId: "${api.id}", integrationType: AWS_PROXY, passthroughBehavior: NEVER}
      others: [{name: api, type: aws:apigatewayv2/api:Api, inputs: {name: shop, protocolType: HTTP}}]
  good:
    - {inputs: *never, others: [{name: api, type: aws:apigatewayv2/api:Api, inputs: {name: shop, protocolType: WEBSOCKET}}]}
    - {inputs: {integrationType: AWS_PROXY, passthroughBehavior: WHEN_NO_MATCH}, outputs: {passthroughBehavior: ""}}
