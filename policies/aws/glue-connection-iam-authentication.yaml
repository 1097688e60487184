title: A Glue connection that declares IAM authentication is updated after every refresh
effect: refresh-drift
types: [aws:glue/connection:Connection]
versions: ">=7.29"
each: authenticationConfiguration
when: self.authenticationType == 'IAM'
cause: The provider reads IAM authentication as no block at all, so it plans to add the program's block once after it creates the connection, and after each refresh.
cure: Add `authenticationConfiguration` to `ignoreChanges`. Later updates may then send no authentication, so take it out for those runs.
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/glue/func.flattenAuthenticationConfiguration.goindex]
examples:
  bad:
    - {at: authenticationConfiguration, inputs: {authenticationConfiguration: {authenticationType: IAM}}}
  good:
    - inputs: {authenticationConfiguration: {authenticationType: BASIC}}
