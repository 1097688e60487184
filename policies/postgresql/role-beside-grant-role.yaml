title: A role revokes a membership that a `GrantRole` gives it
effect: refresh-drift
types: [postgresql:index/role:Role]
property: roles
rival:
  types: [postgresql:index/grantRole:GrantRole]
  join:
    - refers: role
  pair: empty(self.?roles) || !(rival.grantRole in self.roles)
cause: A refresh records the membership in `roles`, so one update revokes it and the next grants it again.
cure: >-
  List the membership in `roles`, which cannot keep `withAdminOption`. Drop the `GrantRole` with `pulumi state delete`,
  since deleting it revokes the membership. `ignoreChanges` also ends the diff, but any update of the role then revokes
  memberships that no refresh has stored.
proof: reported
sources:
  - https://github.com/cyrilgdn/terraform-provider-postgresql/issues/583
  - https://github.com/cyrilgdn/terraform-provider-postgresql/issues/285
  - https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/website/docs/r/postgresql_grant_role.html.markdown
examples:
  bad:
    - at: roles
      inputs: {name: app, login: true}
      others:
        - name: member
          type: 'postgresql:index/grantRole:GrantRole'
          inputs: {role: '${subject.name}', grantRole: reader}
  good:
    - inputs: {name: app, login: true, roles: [reader]}
    - inputs: {name: app, login: true}
      ignoreChanges: [roles]
      others:
        - name: member
          type: 'postgresql:index/grantRole:GrantRole'
          inputs: {role: '${subject.name}', grantRole: reader}
    - note: The role that is granted does not record its members.
      inputs: {name: reader}
      others:
        - name: member
          type: 'postgresql:index/grantRole:GrantRole'
          inputs: {role: app, grantRole: '${subject.name}'}
