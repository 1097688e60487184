title: A user pool whose `lambdaConfig` names no trigger is updated on every run
effect: phantom-update
types: [aws:cognito/userPool:UserPool]
each: lambdaConfig
when: self.all(k, empty(self[k]))
cause: The provider reads a pool with no triggers as having no `lambdaConfig`, and then plans to add the program's block.
cure: Leave `lambdaConfig` out when it names no function.
fix: {remove: true, safe: true}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cognitoidp/func.flattenLambdaConfigType.goindex
  - https://github.com/lgallard/terraform-aws-cognito-user-pool/commit/6103618644d5f7883f5772a2f80958786dbdee86
examples:
  bad:
    - {at: lambdaConfig, inputs: {name: users, lambdaConfig: {}}}
    - {at: lambdaConfig, inputs: {name: users, lambdaConfig: {preSignUp: ""}}}
  good:
    - {inputs: {name: users, lambdaConfig: {preSignUp: "arn:aws:lambda:us-east-1:123456789012:function:check"}}}
