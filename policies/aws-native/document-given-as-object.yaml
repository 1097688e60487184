title: A document is given as an object and comes back as a string
effect: refresh-drift
versions: ">=1.64"
when: type(self) == map
table:
  - {types: [aws-native:ssm:Document], each: content}
  - types: [aws-native:apigateway:RestApi]
    each: policy
    cure: >-
      Refresh, and add `policy` to `ignoreChanges`, which also hides later edits to it. Do not copy the stored text: it
      can hold this API's id, and would not cover a new API.
    fix: {ignore: true}
    sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__ApiGateway__RestApi.HuntPrivateApi97541614.json"]
cause: AWS returns this document as text. A refresh saves that as the input, and the next update restores the object.
cure: Once the resource is deployed, refresh, and pass the document as a string, exactly as its outputs show it.
proof: documented
sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__SSM__Document.AutomationDoc.json", "https://github.com/pulumi/pulumi-aws-native/blob/v1.74.1/provider/pkg/resources/path_classifier.go"]
examples:
  bad:
    - {at: content, type: aws-native:ssm:Document, inputs: {content: {schemaVersion: "2.2"}}}
    - {at: policy, type: aws-native:apigateway:RestApi, inputs: {policy: {Version: "2012-10-17"}}}
  good:
    - {type: aws-native:ssm:Document, inputs: {content: '{"schemaVersion": "2.2"}'}}
