title: A domain names Cognito pools while Cognito is off
effect: phantom-update
types: [aws:opensearch/domain:Domain, aws:elasticsearch/domain:Domain]
each: cognitoOptions
when: "!self.?enabled.orValue(false) && (!empty(self.?userPoolId) || !empty(self.?identityPoolId) || !empty(self.?roleArn))"
cause: The provider reads the pools and the role back only while `enabled` is true, and it is false by default.
cure: "Leave `cognitoOptions` out, or set `enabled: true` if users are to sign in with Cognito."
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/opensearch/func.flattenCognitoOptions.goindex]
examples:
  bad:
    - {at: cognitoOptions, inputs: {cognitoOptions: {enabled: false, userPoolId: us-east-1_AbCdEf, identityPoolId: "us-east-1:1234", roleArn: "arn:aws:iam::123456789012:role/search"}}}
  good:
    - inputs: {cognitoOptions: {enabled: true, userPoolId: us-east-1_AbCdEf, identityPoolId: "us-east-1:1234", roleArn: "arn:aws:iam::123456789012:role/search"}}
    - inputs: {cognitoOptions: {enabled: false, userPoolId: "", identityPoolId: "", roleArn: ""}}
