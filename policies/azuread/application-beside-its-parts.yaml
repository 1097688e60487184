title: An application removes what a standalone resource has added to it
effect: refresh-drift
types: [azuread:index/application:Application]
versions: ">=5.47"
cause: An `Application` owns all of this, even when the program leaves it out, so its next update removes what the other resource added.
cure: >-
  Add `{property}` to `ignoreChanges`, which hides your edits to it too, and refresh before each update, which can send
  what the state holds. Or declare it there, and drop the other resource from the program and with `pulumi state
  delete`, since a real deletion undoes it.
fix: {ignore: true}
proof: reported
sources: [https://github.com/pulumi/pulumi-azuread/issues/1169]
rival:
  join: [{refers: applicationId}]
table:
  - property: owners
    rival:
      types: [azuread:index/applicationOwner:ApplicationOwner]
      pair: "!has(self.owners) || !(rival.ownerObjectId in self.owners)"
    sources:
      - https://github.com/pulumi/pulumi-azuread/issues/865
      - https://github.com/hashicorp/terraform-provider-azuread/blob/v3.9.0/docs/resources/application_owner.md
  - property: requiredResourceAccesses
    rival: {types: [azuread:index/applicationApiAccess:ApplicationApiAccess]}
  - property: appRoles
    rival: {types: [azuread:index/applicationAppRole:ApplicationAppRole]}
    sources: [https://github.com/hashicorp/terraform-provider-azuread/blob/v3.9.0/docs/resources/application_app_role.md]
  - property: identifierUris
    rival: {types: [azuread:index/applicationIdentifierUri:ApplicationIdentifierUri]}
    sources: [https://github.com/hashicorp/terraform-provider-azuread/blob/v3.9.0/docs/resources/application_identifier_uri.md]
  - property: optionalClaims
    rival: {types: [azuread:index/applicationOptionalClaims:ApplicationOptionalClaims]}
    sources: [https://github.com/hashicorp/terraform-provider-azuread/blob/v3.9.0/docs/resources/application_optional_claims.md]
  - property: api.oauth2PermissionScopes
    rival: {types: [azuread:index/applicationPermissionScope:ApplicationPermissionScope]}
    sources: [https://github.com/hashicorp/terraform-provider-azuread/blob/v3.9.0/docs/resources/application_permission_scope.md]
  - property: api.knownClientApplications
    rival: {types: [azuread:index/applicationKnownClients:ApplicationKnownClients]}
    sources: [https://github.com/hashicorp/terraform-provider-azuread/blob/v3.9.0/docs/resources/application_known_clients.md]
  - property: fallbackPublicClientEnabled
    rival:
      types: [azuread:index/applicationFallbackPublicClient:ApplicationFallbackPublicClient]
      pair: self.?fallbackPublicClientEnabled.orValue(false) != rival.?enabled.orValue(false)
    sources: [https://github.com/hashicorp/terraform-provider-azuread/blob/v3.9.0/docs/resources/application_fallback_public_client.md]
  - property: web.redirectUris
    rival: {types: [azuread:index/applicationRedirectUris:ApplicationRedirectUris], when: self.type == 'Web'}
  - property: singlePageApplication.redirectUris
    rival: {types: [azuread:index/applicationRedirectUris:ApplicationRedirectUris], when: self.type == 'SPA'}
  - property: publicClient.redirectUris
    rival: {types: [azuread:index/applicationRedirectUris:ApplicationRedirectUris], when: self.type == 'PublicClient'}
examples:
  bad:
    - at: web.redirectUris
      inputs: {displayName: portal}
      others:
        - name: callbacks
          type: azuread:index/applicationRedirectUris:ApplicationRedirectUris
          inputs: {applicationId: "${subject.id}", type: Web, redirectUris: ["https://example.com/login"]}
    - at: owners
      inputs: {displayName: portal, owners: [first]}
      others:
        - name: second
          type: azuread:index/applicationOwner:ApplicationOwner
          inputs: {applicationId: "${subject.id}", ownerObjectId: second}
    - at: fallbackPublicClientEnabled
      inputs: {displayName: portal}
      others:
        - name: public
          type: azuread:index/applicationFallbackPublicClient:ApplicationFallbackPublicClient
          inputs: {applicationId: "${subject.id}", enabled: true}
    - at: requiredResourceAccesses
      inputs: {displayName: portal}
      others: [{name: other, type: azuread:index/applicationApiAccess:ApplicationApiAccess, inputs: {applicationId: "${subject.id}"}}]
    - at: appRoles
      inputs: {displayName: portal}
      others: [{name: other, type: azuread:index/applicationAppRole:ApplicationAppRole, inputs: {applicationId: "${subject.id}"}}]
    - at: identifierUris
      inputs: {displayName: portal}
      others: [{name: other, type: azuread:index/applicationIdentifierUri:ApplicationIdentifierUri, inputs: {applicationId: "${subject.id}"}}]
    - at: optionalClaims
      inputs: {displayName: portal}
      others: [{name: other, type: azuread:index/applicationOptionalClaims:ApplicationOptionalClaims, inputs: {applicationId: "${subject.id}"}}]
    - at: api.oauth2PermissionScopes
      inputs: {displayName: portal}
      others: [{name: other, type: azuread:index/applicationPermissionScope:ApplicationPermissionScope, inputs: {applicationId: "${subject.id}"}}]
    - at: api.knownClientApplications
      inputs: {displayName: portal}
      others: [{name: other, type: azuread:index/applicationKnownClients:ApplicationKnownClients, inputs: {applicationId: "${subject.id}"}}]
    - at: singlePageApplication.redirectUris
      inputs: {displayName: portal}
      others: [{name: other, type: azuread:index/applicationRedirectUris:ApplicationRedirectUris, inputs: {applicationId: "${subject.id}", type: SPA}}]
    - at: publicClient.redirectUris
      inputs: {displayName: portal}
      others: [{name: other, type: azuread:index/applicationRedirectUris:ApplicationRedirectUris, inputs: {applicationId: "${subject.id}", type: PublicClient}}]
  good:
    - inputs: {displayName: portal}
      ignoreChanges: [identifierUris]
      others:
        - {name: uri, type: azuread:index/applicationIdentifierUri:ApplicationIdentifierUri, inputs: {applicationId: "${subject.id}"}}
    - type: azuread:index/applicationRegistration:ApplicationRegistration
      inputs: {displayName: portal}
      others:
        - {name: role, type: azuread:index/applicationAppRole:ApplicationAppRole, inputs: {applicationId: "${subject.id}"}}
    - inputs: {displayName: portal}
      others:
        - {name: secret, type: azuread:index/applicationPassword:ApplicationPassword, inputs: {applicationId: "${subject.id}"}}
    - note: Both leave the setting off.
      inputs: {displayName: portal}
      others:
        - name: public
          type: azuread:index/applicationFallbackPublicClient:ApplicationFallbackPublicClient
          inputs: {applicationId: "${subject.id}", enabled: false}
