title: A Marketplace role assignment is replaced on every run
effect: phantom-replace
types: [azure:marketplace/roleAssignment:RoleAssignment]
versions: ">=5.47"
cause: The provider accepts the role's name or its id but stores both, and then replaces the assignment to remove the other one.
cure: Add `{property}` to `ignoreChanges`.
fix: {ignore: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.80.0/internal/services/authorization/marketplace_role_assignment_resource.go#L76-L90", https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.80.0/internal/services/authorization/marketplace_role_assignment_resource_test.go]
table:
  - {when: "has(self.roleDefinitionName) && !has(self.roleDefinitionId)", property: roleDefinitionId}
  - {when: "has(self.roleDefinitionId) && !has(self.roleDefinitionName)", property: roleDefinitionName}
examples:
  bad:
    - {at: roleDefinitionId, inputs: {roleDefinitionName: Marketplace Admin}}
    - {at: roleDefinitionName, inputs: {roleDefinitionId: /providers/Microsoft.Authorization/roleDefinitions/0}}
  good: [{ignoreChanges: [roleDefinitionId], inputs: {roleDefinitionName: Marketplace Admin}}]
