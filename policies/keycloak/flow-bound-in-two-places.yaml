title: A realm and its `Bindings` bind different flows
effect: refresh-drift
types: [keycloak:index/realm:Realm]
each: "*"
when: key.endsWith('Flow') && !empty(self)
rival:
  types: [keycloak:authentication/bindings:Bindings]
  join:
    - refers: realmId
      by: [id, realm]
  pair: key in rival && rival[key] != self
cause: Both resources write this binding, so after a refresh each undoes the other.
cure: >-
  Remove `{property}` from the realm and keep it in the `Bindings`. Refresh before the realm's next update, which
  otherwise sends the flow that its state holds.
proof: documented
sources: [https://github.com/keycloak/terraform-provider-keycloak/blob/v5.9.0/docs/resources/authentication_bindings.md]
examples:
  bad:
    - at: browserFlow
      inputs: {realm: staff, browserFlow: browser}
      others: &bindings
        - name: bindings
          type: keycloak:authentication/bindings:Bindings
          inputs: {realmId: "${subject.realm}", browserFlow: passkeys}
  good:
    - {inputs: {realm: staff}, others: *bindings}
    - {inputs: {realm: staff, registrationFlow: registration}, others: *bindings}
