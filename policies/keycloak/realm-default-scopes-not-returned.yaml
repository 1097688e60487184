title: A realm's default client scopes are never read back
effect: refresh-drift
types: [keycloak:index/realm:Realm]
versions: ">=4"
each: "*"
when: key in ['defaultDefaultClientScopes', 'defaultOptionalClientScopes'] && size(self) > 0
cause: Keycloak ignores these lists when a realm is updated and leaves them out when it is read.
cure: >-
  Remove `{property}`. To manage the list, use `RealmDefaultClientScopes` or `RealmOptionalClientScopes` where the
  provider has them. Those do take effect, so new clients then get only the scopes that they list.
fix: false
proof: reported
sources: [https://github.com/keycloak/terraform-provider-keycloak/issues/701, https://github.com/keycloak/terraform-provider-keycloak/blob/v5.9.0/provider/resource_keycloak_realm.go]
examples:
  bad:
    - {at: defaultDefaultClientScopes, inputs: {realm: app, defaultDefaultClientScopes: [email, profile]}}
  good:
    - inputs: {realm: app, defaultDefaultClientScopes: []}
