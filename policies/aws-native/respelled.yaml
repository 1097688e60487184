family: respelled
effect: refresh-drift
versions: ">=1.64"
proof: documented
cause: AWS returns this value in another form. A refresh saves that as the input, and the next update restores the program's.
table:
  - id: aws-native-header-name-stored-in-lower-case
    title: A header's name has capitals, and AWS returns it in lower case
    types: [aws-native:apigatewayv2:Api]
    path: corsConfiguration.allowHeaders[*]
    canonical: self.lowerAscii()
    value: Content-Type
    stored: content-type
    fix: {safe: true}
    sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__ApiGatewayV2__Api.ApiF70053CD_http_rich.json]
  - id: aws-native-header-name-stored-in-lower-case
    types: [aws-native:wafv2:WebAcl]
    path: rules[*].statement.byteMatchStatement.fieldToMatch.singleHeader.name
    canonical: self.lowerAscii()
    value: User-Agent
    stored: user-agent
    fix: {safe: true}
    sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__WAFv2__WebACL.MixedCaseHeader.json]
  - id: aws-native-header-name-stored-in-lower-case
    types: [aws-native:lambda:Url]
    path: cors.allowHeaders[*]
    canonical: self.lowerAscii()
    value: Content-Type
    stored: content-type
    fix: {safe: true}
    sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts#L5942"]
  - id: aws-native-query-argument-stored-in-lower-case
    title: A query argument's name has capitals, and WAF returns it in lower case
    types: [aws-native:wafv2:RuleGroup]
    path: rules[*].statement.byteMatchStatement.fieldToMatch.singleQueryArgument.name
    canonical: self.lowerAscii()
    value: SessionId
    stored: sessionid
    fix: {safe: true}
    sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__WAFv2__RuleGroup.MixedCaseQueryArg.json]
  - id: aws-native-canary-rate-in-minutes
    title: A canary's rate of 60 minutes is returned as one hour
    types: [aws-native:synthetics:Canary]
    path: schedule.expression
    value: rate(60 minutes)
    stored: rate(1 hour)
    fix: {safe: true}
    sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__Synthetics__Canary.Canary11957FE2.json]
  - id: aws-native-public-key-without-line-break
    title: CloudFront adds a line break to the end of a public key
    types: [aws-native:cloudfront:PublicKey]
    path: publicKeyConfig.encodedKey
    canonical: "self.endsWith('-----') ? self + '\\n' : self"
    value: "-----END PUBLIC KEY-----"
    stored: "-----END PUBLIC KEY-----\n"
    cure: End the key with a line break.
    sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__CloudFront__PublicKey.PublicKeyCCC1C639.json]
  - id: aws-native-alias-key-given-by-arn
    title: A KMS alias names its key by ARN, and AWS returns the key's id
    types: [aws-native:kms:Alias]
    path: targetKeyId
    canonical: self.sub('^arn:.*:key/', '')
    value: arn:aws:kms:us-east-1:123456789012:key/1234abcd
    stored: 1234abcd
    cure: Pass the key's `keyId` output.
    fix: {safe: true}
    sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__KMS__Alias.DataKeyAliasD4424CA2.json]
  - id: aws-native-crawler-role-given-by-arn
    title: A crawler names its role by ARN, and Glue returns the role's name
    types: [aws-native:glue:Crawler]
    path: role
    canonical: self.sub('^arn:.*:role/([^/]+)$', '$1')
    value: arn:aws:iam::123456789012:role/crawler
    stored: crawler
    cure: Pass the role's name.
    fix: {safe: true}
    sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__Glue__Crawler.Crawler.json]
