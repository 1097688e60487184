title: A Glue credential that the provider does not read back is added again and again
effect: phantom-update
when: "!empty(self)"
table:
  - {types: [aws:glue/job:Job], versions: ">=6.83", each: sourceControlDetails.authToken}
  # An update of a connection saves the plan without reading it back.
  - types: &connection [aws:glue/connection:Connection]
    effect: refresh-drift
    versions: ">=7.29"
    each: authenticationConfiguration.basicAuthenticationCredentials
    cure: &secret Keep the credentials in Secrets Manager, and give `secretArn` instead.
    sources: &auth [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.flattenAuthenticationConfiguration.goindex]
  - {types: *connection, effect: refresh-drift, versions: ">=7.29", each: authenticationConfiguration.customAuthenticationCredentials, cure: *secret, sources: *auth}
  - {types: *connection, effect: refresh-drift, versions: ">=7.29", each: authenticationConfiguration.oauth2Properties.oauth2Credentials, cure: *secret, sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.flattenOAuth2Properties.goindex]}
cause: The provider overwrites the block with what it reads from Glue, and leaves the credential out.
cure: Add `{property}` to `ignoreChanges`. Later updates of the job then send no token, so take it out for those runs.
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.flattenSourceControlDetails.goindex]
examples:
  bad:
    - {at: sourceControlDetails.authToken, type: aws:glue/job:Job, inputs: {sourceControlDetails: {provider: GITHUB, authToken: token}}}
    - {at: authenticationConfiguration.basicAuthenticationCredentials, type: aws:glue/connection:Connection, inputs: {authenticationConfiguration: {authenticationType: BASIC, basicAuthenticationCredentials: {username: etl, password: word}}}}
    - {at: authenticationConfiguration.customAuthenticationCredentials, type: aws:glue/connection:Connection, inputs: {authenticationConfiguration: {authenticationType: CUSTOM, customAuthenticationCredentials: {key: word}}}}
    - {at: authenticationConfiguration.oauth2Properties.oauth2Credentials, type: aws:glue/connection:Connection, inputs: {authenticationConfiguration: {authenticationType: OAUTH2, oauth2Properties: {oauth2Credentials: {accessToken: token}}}}}
  good:
    - {type: aws:glue/job:Job, inputs: {sourceControlDetails: {provider: GITHUB, repository: etl}}}
    - {type: aws:glue/connection:Connection, inputs: {authenticationConfiguration: {authenticationType: BASIC, secretArn: "arn:aws:secretsmanager:us-east-1:123456789012:secret:etl-AbCdEf"}}}
