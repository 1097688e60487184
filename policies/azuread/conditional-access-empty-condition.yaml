title: A conditional access policy with an empty `devices` or `clientApplications` is updated on every run
family: empty-dropped
types: [azuread:index/conditionalAccessPolicy:ConditionalAccessPolicy]
versions: ">=6"
value: {}
cause: The provider does not send an empty condition, and leaves it out of the state.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azuread/blob/v3.9.0/internal/services/conditionalaccess/conditionalaccess.go]
table:
  - path: conditions.devices
  - path: conditions.clientApplications
