title: A PIM role assignment without a ticket is replaced on every run
effect: phantom-replace
types: [azure:pim/eligibleRoleAssignment:EligibleRoleAssignment, azure:pim/activeRoleAssignment:ActiveRoleAssignment]
versions: ">=5.78, <5.79"
when: "!has(self.ticket)"
property: ticket
cause: Azure returns an empty ticket, and this version replaces the assignment to remove it.
cure: Upgrade the provider.
fix: {upgrade: 5.79.0}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/26050, https://github.com/hashicorp/terraform-provider-azurerm/pull/26059]
examples:
  bad: [{at: ticket, inputs: {scope: /subscriptions/0}}]
  good:
    - inputs: {scope: /subscriptions/0, ticket: {number: "1", system: desk}}
    - {version: 5.79.0, inputs: {scope: /subscriptions/0}}
