title: A connection that sets an option of another strategy is updated on every run
effect: phantom-update
types: [auth0:index/connection:Connection]
versions: ">=3"
when: isSet(self) && !(inputs.strategy in row.strategies)
table:
  - {each: options.apiEnableUsers, values: {strategies: [google-apps, waad, adfs]}}
  - {each: options.bruteForceProtection, values: {strategies: [auth0, sms, email, ad, auth0-adldap]}}
  - {each: options.disableSignup, values: {strategies: [auth0, sms, email]}}
  - {each: options.requiresUsername, values: {strategies: [auth0]}}
  - each: options.*
    when: &listed key in row.options && isSet(self) && !(inputs.strategy in row.strategies)
    values:
      strategies: [auth0]
      options: [passwordPolicy, passwordHistories, passwordNoPersonalInfo, passwordDictionary,
        passwordComplexityOptions, validation, mfa, enableScriptContext, enabledDatabaseCustomization, importMode,
        passkeyOptions, realmFallback]
  - each: options.*
    when: *listed
    values:
      strategies: [google-apps]
      options: [apiEnableGroups, mapUserIdToId]
  - each: options.*
    when: *listed
    values:
      strategies: [waad]
      options: [appId, maxGroupsToRetrieve, useWsfed, waadProtocol, waadCommonEndpoint, identityApi]
  - {each: options.domain, values: {strategies: [waad, google-apps, okta]}}
  - {each: options.tenantDomain, values: {strategies: [ad, auth0-adldap, adfs, waad, google-apps, oidc, pingfederate, samlp]}}
  - each: options.*
    when: *listed
    values:
      strategies: [sms, email]
      options: [name, from, syntax, subject, template, totp]
  - {each: options.shouldTrustEmailVerifiedConnection, values: {strategies: [adfs, waad]}}
  - each: options.*
    when: *listed
    values:
      strategies: [oidc, okta]
      options: [type, issuer, jwksUri, userinfoEndpoint, connectionSettings, attributeMap]
  - {each: options.discoveryUrl, values: {strategies: [oidc, samlp]}}
  - each: options.*
    when: *listed
    values:
      strategies: [samlp]
      options: [protocolBinding, debug, requestTemplate, signOutEndpoint, disableSignOut, metadataXml, metadataUrl,
        fieldsMap, entityId]
  - each: options.*
    when: *listed
    values:
      strategies: [samlp, pingfederate]
      options: [signingCert, idpInitiated, signSamlRequest, signatureAlgorithm, digestAlgorithm]
  - {each: options.userIdAttribute, values: {strategies: [waad, samlp]}}
  - {each: options.signInEndpoint, values: {strategies: [adfs, pingfederate, samlp]}}
cause: The provider sends and reads only the options that belong to the connection's strategy.
cure: Remove `{property}`. It has no effect on this connection.
fix: {remove: true, safe: true}
proof: reported
sources:
  - https://github.com/pulumi/pulumi-auth0/issues/445
  - https://github.com/auth0/terraform-provider-auth0/blob/v1.55.0/internal/auth0/connection/flatten.go
examples:
  bad:
    - at: options.apiEnableUsers
      inputs: {strategy: auth0, options: {apiEnableUsers: true}}
    - at: options.bruteForceProtection
      inputs: {strategy: google-oauth2, options: {bruteForceProtection: true}}
    - at: options.disableSignup
      inputs: {strategy: google-oauth2, options: {disableSignup: true}}
    - at: options.requiresUsername
      inputs: {strategy: google-oauth2, options: {requiresUsername: true}}
    - {at: options.passwordPolicy, inputs: {strategy: github, options: {passwordPolicy: good}}}
    - {at: options.apiEnableGroups, inputs: {strategy: github, options: {apiEnableGroups: true}}}
    - {at: options.appId, inputs: {strategy: github, options: {appId: abc}}}
    - {at: options.domain, inputs: {strategy: github, options: {domain: example.com}}}
    - {at: options.tenantDomain, inputs: {strategy: github, options: {tenantDomain: example.com}}}
    - {at: options.name, inputs: {strategy: github, options: {name: mail}}}
    - {at: options.shouldTrustEmailVerifiedConnection, inputs: {strategy: github, options: {shouldTrustEmailVerifiedConnection: never_set_emails_as_verified}}}
    - {at: options.type, inputs: {strategy: github, options: {type: back_channel}}}
    - {at: options.discoveryUrl, inputs: {strategy: github, options: {discoveryUrl: "https://example.com"}}}
    - {at: options.protocolBinding, inputs: {strategy: github, options: {protocolBinding: post}}}
    - {at: options.signingCert, inputs: {strategy: github, options: {signingCert: abc}}}
    - {at: options.userIdAttribute, inputs: {strategy: github, options: {userIdAttribute: oid}}}
    - {at: options.signInEndpoint, inputs: {strategy: github, options: {signInEndpoint: "https://example.com"}}}
  good:
    - inputs: {strategy: waad, options: {domain: example.com, tenantDomain: example.com, identityApi: azure-v2}}
    - inputs: {strategy: waad, options: {apiEnableUsers: true}}
    - inputs: {strategy: auth0, options: {apiEnableUsers: false}}
    - inputs: {strategy: auth0, options: {disableSignup: true}}
