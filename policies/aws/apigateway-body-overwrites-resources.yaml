title: A REST API has both an OpenAPI `body` and resources that define its paths
effect: refresh-drift
types: [aws:apigateway/restApi:RestApi]
when: has(self.body) && self.?putRestApiMode.orValue('overwrite') == 'overwrite'
property: body
rival:
  types: [aws:apigateway/resource:Resource, aws:apigateway/method:Method]
  join: [{refers: restApi}]
symptom: the next edit to the body will delete what the other resource defined, and only a refresh will show that.
cause: Each import of the body replaces the API's whole definition.
cure: >-
  Define every path in the body, and drop the other resource with `pulumi state delete`, since deleting it removes its
  path or method. Or, from provider 5.11, set `putRestApiMode` to `merge`, which no longer removes the paths that leave the body.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/api_gateway_rest_api.html.markdown]
examples:
  bad:
    - {at: body, inputs: {body: {$json: {openapi: 3.0.1}}}, others: &health [{name: health, type: aws:apigateway/resource:Resource, inputs: {restApi: "${subject.id}", pathPart: health}}]}
  good:
    - {inputs: {body: {$json: {openapi: 3.0.1}}, putRestApiMode: merge}, others: *health}
