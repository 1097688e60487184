title: Two resources set one list, and one of them claims all of it
effect: refresh-drift
table:
  - types: [keycloak:index/groupRoles:GroupRoles]
    property: roleIds
    rival:
      types: [keycloak:index/groupRoles:GroupRoles]
      join: [{same: groupId}]
      pair: >-
        self.?exhaustive.orValue(true) && rival.roleIds.exists(id, !(id in self.roleIds))
        || rival.?exhaustive.orValue(true) && self.roleIds.exists(id, !(id in rival.roleIds))
  - types: [keycloak:index/userRoles:UserRoles]
    property: roleIds
    rival:
      types: [keycloak:index/userRoles:UserRoles]
      join: [{same: userId}]
      pair: >-
        self.?exhaustive.orValue(true) && rival.roleIds.exists(id, !(id in self.roleIds))
        || rival.?exhaustive.orValue(true) && self.roleIds.exists(id, !(id in rival.roleIds))
    sources: [https://github.com/keycloak/terraform-provider-keycloak/blob/v5.9.0/docs/resources/user_roles.md]
  - types: [keycloak:index/userGroups:UserGroups]
    property: groupIds
    rival:
      types: [keycloak:index/userGroups:UserGroups]
      join: [{same: userId}]
      pair: >-
        self.?exhaustive.orValue(true) && rival.groupIds.exists(id, !(id in self.groupIds))
        || rival.?exhaustive.orValue(true) && self.groupIds.exists(id, !(id in rival.groupIds))
    sources: [https://github.com/keycloak/terraform-provider-keycloak/blob/v5.9.0/docs/resources/user_groups.md]
  - types: [keycloak:index/groupMemberships:GroupMemberships]
    property: members
    rival:
      types: [keycloak:index/groupMemberships:GroupMemberships]
      join: [{same: groupId}]
      pair: self.members.sort() != rival.members.sort()
    cure: >-
      Put all the entries in one resource. Remove the other from the program and run `pulumi state delete` on it, since
      a real delete takes its entries away.
    sources: [https://github.com/keycloak/terraform-provider-keycloak/blob/v5.9.0/docs/resources/group_memberships.md]
  - types: [keycloak:openid/clientDefaultScopes:ClientDefaultScopes]
    property: defaultScopes
    rival:
      types: [keycloak:openid/clientDefaultScopes:ClientDefaultScopes]
      join: [{same: clientId}]
      pair: self.defaultScopes.sort() != rival.defaultScopes.sort()
    cure: >-
      Put all the entries in one resource. Remove the other from the program and run `pulumi state delete` on it, since
      a real delete takes its entries away.
    sources:
      - https://github.com/keycloak/terraform-provider-keycloak/blob/v5.9.0/docs/resources/openid_client_default_scopes.md
cause: A resource that owns the whole list removes the other's entries, which the other then adds again.
cure: >-
  Set `exhaustive: false` on both resources. Entries that are added by hand then stay. If a refresh has already stored
  the other's entries, this update still removes them, so refresh and update once more.
proof: documented
sources: [https://github.com/keycloak/terraform-provider-keycloak/blob/v5.9.0/docs/resources/group_roles.md]
examples:
  bad:
    - at: roleIds
      inputs: {realmId: main, groupId: ops, roleIds: [read]}
      others:
        - name: second
          type: 'keycloak:index/groupRoles:GroupRoles'
          inputs: {realmId: main, groupId: ops, roleIds: [write], exhaustive: false}
    - at: roleIds
      type: keycloak:index/userRoles:UserRoles
      inputs: {realmId: main, userId: abc, roleIds: [first]}
      others:
        - name: second
          type: 'keycloak:index/userRoles:UserRoles'
          inputs: {realmId: main, userId: abc, roleIds: [second]}
    - at: groupIds
      type: keycloak:index/userGroups:UserGroups
      inputs: {realmId: main, userId: abc, groupIds: [first]}
      others:
        - name: second
          type: 'keycloak:index/userGroups:UserGroups'
          inputs: {realmId: main, userId: abc, groupIds: [second]}
    - at: members
      type: keycloak:index/groupMemberships:GroupMemberships
      inputs: {realmId: main, groupId: abc, members: [first]}
      others:
        - name: second
          type: 'keycloak:index/groupMemberships:GroupMemberships'
          inputs: {realmId: main, groupId: abc, members: [second]}
    - at: defaultScopes
      type: keycloak:openid/clientDefaultScopes:ClientDefaultScopes
      inputs: {realmId: main, clientId: abc, defaultScopes: [first]}
      others:
        - name: second
          type: 'keycloak:openid/clientDefaultScopes:ClientDefaultScopes'
          inputs: {realmId: main, clientId: abc, defaultScopes: [second]}
  good:
    - inputs: {realmId: main, groupId: ops, roleIds: [read], exhaustive: false}
      others:
        - name: second
          type: 'keycloak:index/groupRoles:GroupRoles'
          inputs: {realmId: main, groupId: ops, roleIds: [write], exhaustive: false}
    - inputs: {realmId: main, groupId: ops, roleIds: [read]}
      others:
        - name: second
          type: 'keycloak:index/groupRoles:GroupRoles'
          inputs: {realmId: main, groupId: dev, roleIds: [write]}
    - note: The full list holds the other's entries.
      inputs: {realmId: main, groupId: ops, roleIds: [read, write]}
      others:
        - name: second
          type: 'keycloak:index/groupRoles:GroupRoles'
          inputs: {realmId: main, groupId: ops, roleIds: [write], exhaustive: false}
