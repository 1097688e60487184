title: A case-insensitive value has capitals, and AWS returns it in lower case
effect: refresh-drift
canonical: self.lowerAscii()
remediate: true
table:
  - types: [aws:iam/openIdConnectProvider:OpenIdConnectProvider]
    effect: phantom-update
    each: thumbprintLists[*]
  - types: [aws:acm/certificate:Certificate]
    effect: phantom-replace
    each: domainName
    sources: &acm
      - https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/internal/service/acm/certificate.go
      - https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  - types: [aws:acm/certificate:Certificate]
    each: subjectAlternativeNames[*]
    severity: high
    symptom: this certificate will be replaced after every refresh.
    remediate: false
    risks: [replaces-resource]
    cure: >-
      Write it in lower case, which means the same. For a deployed certificate, refresh first and check that the outputs
      are in lower case, since otherwise this edit replaces it.
    sources: *acm
  - types: [aws:lambda/functionUrl:FunctionUrl]
    each: cors.allowHeaders[*]
    sources: &lambda
      - https://github.com/go-to-k/cdk-real-drift/issues/874
      - https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/internal/service/lambda/function_url.go
  - {types: [aws:lambda/functionUrl:FunctionUrl], each: "cors.exposeHeaders[*]", sources: *lambda}
  # WAFv2 needs no row, since there the provider refuses capitals.
  - types: [aws:waf/webAcl:WebAcl]
    each: loggingConfiguration.redactedFields.fieldToMatches[*].data
    when: inputs.loggingConfiguration.redactedFields.fieldToMatches[path[3]].type == 'HEADER'
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/24818]
cause: AWS stores this value in lower case, and the provider compares it letter for letter.
cure: Write it in lower case, which means the same.
proof: documented
sources:
  - https://github.com/pulumi/pulumi-aws/issues/1049
  - https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/internal/service/iam/openid_connect_provider.go
examples:
  bad:
    - at: thumbprintLists[0]
      type: aws:iam/openIdConnectProvider:OpenIdConnectProvider
      inputs: {url: "https://login.example.com", clientIdLists: [sts.amazonaws.com], thumbprintLists: [ABCDEF0123456789ABCDEF0123456789ABCDEF01]}
    - at: domainName
      type: aws:acm/certificate:Certificate
      inputs: {domainName: App.example.com, validationMethod: DNS}
    - at: "subjectAlternativeNames[0]"
      type: aws:acm/certificate:Certificate
      inputs: {domainName: example.com, validationMethod: DNS, subjectAlternativeNames: [PR-7.example.com]}
    - at: "cors.allowHeaders[0]"
      type: aws:lambda/functionUrl:FunctionUrl
      inputs: {functionName: api, authorizationType: NONE, cors: {allowHeaders: [Content-Type]}}
    - {at: "cors.exposeHeaders[0]", type: aws:lambda/functionUrl:FunctionUrl, inputs: {cors: {exposeHeaders: [ETag]}}}
    - at: loggingConfiguration.redactedFields.fieldToMatches[0].data
      type: aws:waf/webAcl:WebAcl
      inputs: {loggingConfiguration: {redactedFields: {fieldToMatches: [{type: HEADER, data: Authorization}]}}}
  good:
    - type: aws:iam/openIdConnectProvider:OpenIdConnectProvider
      inputs: {url: "https://login.example.com", clientIdLists: [sts.amazonaws.com], thumbprintLists: [abcdef0123456789abcdef0123456789abcdef01]}
    - type: aws:iam/openIdConnectProvider:OpenIdConnectProvider
      inputs: {url: "https://login.example.com", clientIdLists: [sts.amazonaws.com]}
    - type: aws:acm/certificate:Certificate
      inputs: {domainName: example.com, validationMethod: DNS, subjectAlternativeNames: ["*.example.com"]}
    - type: aws:lambda/functionUrl:FunctionUrl
      inputs: {functionName: api, authorizationType: NONE, cors: {allowHeaders: [content-type], allowMethods: [GET]}}
    - note: API Gateway lowers them too, but there the provider ignores case.
      type: aws:apigatewayv2/api:Api
      inputs: {protocolType: HTTP, corsConfiguration: {allowHeaders: [Content-Type]}}
    - type: aws:waf/webAcl:WebAcl
      inputs: {loggingConfiguration: {redactedFields: {fieldToMatches: [{type: HEADER, data: authorization}, {type: URI}]}}}
