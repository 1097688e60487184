title: An API's `body` overrides its name or version, and the next run changes them back
effect: phantom-update
severity: low
types: [aws:apigatewayv2/api:Api]
versions: ">=5.31"
compare: .
table:
  - {property: name, when: outputs.name != self.name && outputs.name == yaml(self.body).info.title}
  - {property: version, when: "outputs.version != self.?version.orValue('') && outputs.version == yaml(self.body).info.version"}
symptom: each deployment of the body will be followed by one more update.
cause: An import takes the title and version from the body's `info`, and the provider then plans to restore the resource's own.
cure: Give `{property}` the value that the body's `info` has.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/apigatewayv2/func.reimportOpenAPIDefinition.goindex
  - https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/apigatewayv2/api_test.go
examples:
  bad:
    - {at: name, inputs: {name: api-9f86d08, protocolType: HTTP, body: {$json: {info: {title: Shop}}}}, outputs: {name: Shop}}
    - {at: version, inputs: {name: Shop, protocolType: HTTP, body: {$json: {info: {title: Shop, version: "1.0"}}}}, outputs: {version: "1.0"}}
  good:
    - {note: The second update has restored the name., inputs: {name: api-9f86d08, protocolType: HTTP, body: {$json: {info: {title: Shop}}}}, outputs: {}}
    - {inputs: {name: Shop, version: "1.0", protocolType: HTTP, body: {$json: {info: {title: Shop, version: "1.0"}}}}, outputs: {}}
