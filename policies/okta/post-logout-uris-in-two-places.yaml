title: An app removes a sign-out URI that another resource gives it
effect: refresh-drift
types: [okta:app/oAuth:OAuth]
property: postLogoutRedirectUris
rival:
  types: [okta:app/oAuthPostLogoutRedirectUri:OAuthPostLogoutRedirectUri]
  join: [{refers: appId}]
  pair: "!(rival.uri in items(self.?postLogoutRedirectUris))"
cause: The app reads its whole list, so after a refresh each resource undoes the other.
cure: >-
  List the URI in `postLogoutRedirectUris` too. `ignoreChanges` also ends the diff, but any update of the app then
  removes the URIs that no refresh has stored.
proof: documented
sources:
  - https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_app_oauth.go#L852
examples:
  bad:
    - at: postLogoutRedirectUris
      inputs: {label: shop}
      others:
        - name: bye
          type: okta:app/oAuthPostLogoutRedirectUri:OAuthPostLogoutRedirectUri
          inputs: {appId: "${subject.id}", uri: https://example.com/bye}
  good:
    - inputs: {label: shop, postLogoutRedirectUris: [https://example.com/bye]}
      others:
        - name: bye
          type: okta:app/oAuthPostLogoutRedirectUri:OAuthPostLogoutRedirectUri
          inputs: {appId: "${subject.id}", uri: https://example.com/bye}
