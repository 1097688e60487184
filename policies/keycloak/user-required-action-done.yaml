title: A required action comes back after the user has done it
effect: refresh-drift
types: [keycloak:index/user:User]
each: requiredActions
when: "!empty(self)"
symptom: once the user has done the action, a refresh will plan to require it again.
cause: Keycloak takes an action off the list when it is done, and the provider puts it back.
cure: >-
  Add `requiredActions` to `ignoreChanges`. A new user still gets the actions, but later edits to the list are not
  applied. Refresh before any other edit to the user, which otherwise requires the stored actions again.
fix: {ignore: true}
proof: documented
sources: [https://github.com/keycloak/terraform-provider-keycloak/blob/v5.9.0/provider/resource_keycloak_user.go#L208]
examples:
  bad:
    - at: requiredActions
      inputs: {username: ops, requiredActions: [UPDATE_PASSWORD]}
  good:
    - inputs: {username: ops, requiredActions: [UPDATE_PASSWORD]}
      ignoreChanges: [requiredActions]
    - inputs: {username: ops, requiredActions: []}
