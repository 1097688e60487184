title: An identity provider for Apple is updated on every run
effect: phantom-update
types: [aws:cognito/identityProvider:IdentityProvider]
each: providerDetails
when: inputs.providerType == 'SignInWithApple' && has(self.private_key)
property: private_key
cause: Cognito never returns `private_key`, so the provider keeps planning to add it. Cognito also adds endpoints, such as `token_url`.
cure: >-
  Add `providerDetails` to `ignoreChanges`. That hides later edits, so take it out again to change a detail, such as
  the key.
fix: {ignore: [$.providerDetails]}
proof: reported
sources:
  - https://github.com/lgallard/terraform-aws-cognito-user-pool/commit/09711642c8a23551db1f69a0d5af2f9503f48289
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cognitoidp/func.resourceIdentityProviderRead.goindex
examples:
  bad:
    - at: providerDetails.private_key
      inputs: &apple
        providerName: SignInWithApple
        providerType: SignInWithApple
        providerDetails: {client_id: app, team_id: team, key_id: key, private_key: {$secret: example}, authorize_scopes: email}
        attributeMapping: {email: email, username: sub}
  good:
    - {inputs: *apple, ignoreChanges: [providerDetails]}
