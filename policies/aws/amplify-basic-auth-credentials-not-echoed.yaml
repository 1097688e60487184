title: An Amplify app or branch with basic authentication is updated on every run
effect: phantom-update
types: [aws:amplify/branch:Branch, aws:amplify/app:App]
when: self.enableBasicAuth == true && has(self.basicAuthCredentials)
property: basicAuthCredentials
cause: Amplify does not return the credentials as they were given, and the provider stores what it returns.
cure: >-
  Add `basicAuthCredentials` to `ignoreChanges`. Take it out for an update that changes the credentials, or the old
  password stays in force.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/29200
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/amplify/func.resourceBranchRead.goindex
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/amplify/func.resourceAppRead.goindex
examples:
  bad:
    - {at: basicAuthCredentials, inputs: {enableBasicAuth: true, basicAuthCredentials: {$secret: ZXhhbXBsZTpleGFtcGxl}}}
    - {at: basicAuthCredentials, type: aws:amplify/app:App, inputs: {enableBasicAuth: true, basicAuthCredentials: ZXhhbXBsZTpleGFtcGxl}}
  good:
    - note: The provider overlooks the credentials while authentication is off.
      inputs: {enableBasicAuth: false, basicAuthCredentials: ZXhhbXBsZTpleGFtcGxl}
