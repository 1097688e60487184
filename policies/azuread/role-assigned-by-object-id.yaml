title: A built-in role that is assigned by its object id is replaced on every run
effect: phantom-replace
types: [azuread:index/directoryRoleAssignment:DirectoryRoleAssignment]
compare: roleId
when: "!empty(output) && self.lowerAscii() != output.lowerAscii()"
cause: Entra ID reports the assignment with the role's template id, and a change to `roleId` forces a new assignment.
cure: Pass the role's `templateId` as `roleId`. That is the value in the state, so nothing is replaced.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-azuread/issues/1068
  - https://github.com/hashicorp/terraform-provider-azuread/blob/v3.9.0/docs/resources/directory_role_assignment.md
examples:
  bad:
    - at: roleId
      inputs: {roleId: 11111111-1111-1111-1111-111111111111}
      outputs: {roleId: 22222222-2222-2222-2222-222222222222}
  good:
    - inputs: {roleId: 22222222-2222-2222-2222-222222222222}
      outputs: {directoryScopeId: /}
