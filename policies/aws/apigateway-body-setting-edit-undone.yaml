title: An edit to a setting in a REST API's `body` is overwritten by the old value
effect: missed-diff
severity: medium
types: [aws:apigateway/restApi:RestApi]
compare: .
table:
  - property: description
    when: "!has(self.description) && outputs.description != '' && yaml(self.body).info.description != outputs.description"
  - property: binaryMediaTypes
    when: >-
      !has(self.binaryMediaTypes) && size(outputs.binaryMediaTypes) > 0
      && yaml(self.body)['x-amazon-apigateway-binary-media-types'].exists(t, !(t in outputs.binaryMediaTypes))
  - property: apiKeySource
    when: "!has(self.apiKeySource) && yaml(self.body)['x-amazon-apigateway-api-key-source'] != outputs.apiKeySource"
    sources: [https://github.com/pulumi/pulumi-awsx/issues/1057]
  - property: minimumCompressionSize
    versions: ">=6"
    when: >-
      !has(self.minimumCompressionSize) && outputs.minimumCompressionSize != ''
      && string(yaml(self.body)['x-amazon-apigateway-minimum-compression-size']) != outputs.minimumCompressionSize
symptom: the API has not taken the value that its `body` gives.
cause: After it imports the body, the provider writes the value from the state over the imported one.
cure: Set `{property}` on the resource too.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/apigateway/func.resourceRestAPIWithBodyUpdateOperations.goindex
examples:
  bad:
    - {at: description, inputs: {body: {$json: {info: {description: New}}}}, outputs: {description: Old}}
    - {at: binaryMediaTypes, inputs: {body: {$json: {x-amazon-apigateway-binary-media-types: [image/png, image/gif]}}}, outputs: {binaryMediaTypes: [image/png]}}
    - {at: apiKeySource, inputs: {body: {$json: {x-amazon-apigateway-api-key-source: AUTHORIZER}}}, outputs: {apiKeySource: HEADER}}
    - {at: minimumCompressionSize, inputs: {body: {$json: {x-amazon-apigateway-minimum-compression-size: 1024}}}, outputs: {minimumCompressionSize: "512"}}
  good:
    - {inputs: {body: {$json: {x-amazon-apigateway-minimum-compression-size: 1024}}}, outputs: {minimumCompressionSize: "1024"}}
    - {inputs: {body: {$json: {info: {description: New}}}}, outputs: {description: New}}
