title: The CORS settings in an HTTP API's `body` are deleted right after they are imported
effect: missed-diff
types: [aws:apigatewayv2/api:Api]
each: body
when: "!has(inputs.corsConfiguration) && 'x-amazon-apigateway-cors' in yaml(self)"
symptom: the CORS settings in the body will never be in force.
cause: After each import the provider restores `corsConfiguration`, and deletes the imported settings if the program has none.
cure: Move the settings to `corsConfiguration`. That lets their origins call the API, and overrides any CORS headers that the backend sends now.
risks: [widens-access]
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/apigatewayv2/func.reimportOpenAPIDefinition.goindex
examples:
  bad:
    - {at: body, inputs: {protocolType: HTTP, body: {$json: {openapi: 3.0.1, x-amazon-apigateway-cors: {allowOrigins: ["https://example.com"]}}}}}
  good:
    - {inputs: {protocolType: HTTP, body: {$json: {openapi: 3.0.1}}, corsConfiguration: {allowOrigins: ["https://example.com"]}}}
