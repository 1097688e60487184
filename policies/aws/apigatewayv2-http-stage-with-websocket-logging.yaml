title: A stage of an HTTP API has logging settings that only WebSocket APIs take
effect: phantom-update
types: [aws:apigatewayv2/stage:Stage]
rival:
  types: [aws:apigatewayv2/api:Api]
  when: self.protocolType == 'HTTP'
  join: [{uses: apiId}]
table:
  - {each: defaultRouteSettings.loggingLevel, when: "self != ''"}
  - {each: defaultRouteSettings.dataTraceEnabled, when: self == true}
  # An absent `loggingLevel` is unknown in the plan, so the set is stored as it is read back.
  - {each: "routeSettings[*].dataTraceEnabled", when: "self == true && inputs.routeSettings.exists(r, !has(r.loggingLevel))"}
  - {each: "routeSettings[*].dataTraceEnabled", when: "self == true && inputs.routeSettings.all(r, has(r.loggingLevel))", effect: refresh-drift}
cause: The provider sends `loggingLevel` and `dataTraceEnabled` only for a WebSocket API, so they are never read back.
cure: Remove `{property}`. An HTTP API logs through `accessLogSettings`.
fix: {remove: true, safe: true}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/apigatewayv2/func.expandDefaultRouteSettings.goindex
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/apigatewayv2/func.expandRouteSettings.goindex
examples:
  bad:
    - {at: defaultRouteSettings.loggingLevel, inputs: {name: live, apiId: "${api.id}", defaultRouteSettings: {loggingLevel: INFO}}, others: &http [{name: api, type: aws:apigatewayv2/api:Api, inputs: {name: shop, protocolType: HTTP}}]}
    - {at: defaultRouteSettings.dataTraceEnabled, inputs: {name: live, apiId: "${api.id}", defaultRouteSettings: {dataTraceEnabled: true}}, others: *http}
    - {at: "routeSettings[0].dataTraceEnabled", inputs: {name: live, apiId: "${api.id}", routeSettings: [{routeKey: $default, dataTraceEnabled: true}]}, others: *http, replay: {skip: It needs a route.}}
    - {at: "routeSettings[0].dataTraceEnabled", inputs: {name: live, apiId: "${api.id}", routeSettings: [{routeKey: $default, dataTraceEnabled: true, loggingLevel: INFO}]}, others: *http, replay: {skip: It needs a route.}}
  good:
    - {inputs: {name: live, apiId: "${api.id}", defaultRouteSettings: {loggingLevel: INFO}}, others: [{name: api, type: aws:apigatewayv2/api:Api, inputs: {name: shop, protocolType: WEBSOCKET, routeSelectionExpression: $request.body.action}}]}
