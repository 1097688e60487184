title: A test gives a body to a request whose method takes none
effect: phantom-update
types: [datadog:index/syntheticsTest:SyntheticsTest]
versions: ">=4.31"
property: body
table:
  - each: requestDefinition
    when: >-
      inputs.type == 'api' && !empty(self.?body) && self.method in ['GET', 'HEAD', 'DELETE']
      && inputs.?optionsList.?httpVersion.orValue('any') != 'http1'
  - each: apiSteps[*].requestDefinition
    when: >-
      inputs.apiSteps[path[1]].?subtype.orValue('http') == 'http' && !empty(self.?body)
      && self.method in ['GET', 'HEAD', 'DELETE'] && self.?httpVersion.orValue('any') != 'http1'
cause: >-
  The provider leaves out the body of a GET, HEAD or DELETE request unless `httpVersion` is `http1`, and stores none.
cure: Remove `body`. If the test needs it, set `httpVersion` to `http1`, in `optionsList` or in the step's request.
fix: {remove: true}
proof: documented
sources:
  - https://github.com/DataDog/terraform-provider-datadog/commit/f6a3bd0d0c3897a0cf3fe0c164591ef35cf547af
  - https://github.com/DataDog/terraform-provider-datadog/blob/v4.15.0/datadog/resource_datadog_synthetics_test_.go
examples:
  bad:
    - at: requestDefinition.body
      inputs: {type: api, subtype: http, requestDefinition: {method: GET, body: ping}}
    - at: apiSteps[0].requestDefinition.body
      inputs: {type: api, subtype: multi, apiSteps: [{name: drop, requestDefinition: {method: DELETE, body: ping}}]}
  good:
    - inputs: {type: api, subtype: http, requestDefinition: {method: POST, body: ping}}
    - inputs: {type: api, requestDefinition: {method: GET, body: ping}, optionsList: {tickEvery: 60, httpVersion: http1}}
    - inputs: {type: api, apiSteps: [{name: get, requestDefinition: {method: GET, body: ping, httpVersion: http1}}]}
