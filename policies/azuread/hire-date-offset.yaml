title: A user whose hire date is not in UTC is updated on every run
effect: phantom-update
types: [azuread:index/user:User]
versions: ">=6.2"
cause: Entra ID returns the date in UTC, and the provider compares the text.
cure: Write the same moment in UTC and in whole seconds, ending in `Z`.
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azuread/blob/v3.9.0/internal/services/users/user_resource.go#L765"]
table:
  - each: employeeHireDate
    when: self.matches('[+-][0-9]{2}:[0-9]{2}$')
  - compare: employeeHireDate
    when: self != output && output.endsWith('Z') && self.matches('T[0-9:]{8}[.]')
examples:
  bad:
    - at: employeeHireDate
      inputs: {employeeHireDate: "2030-01-31T08:00:00.000Z"}
      outputs: {employeeHireDate: "2030-01-31T08:00:00Z"}
    - at: employeeHireDate
      inputs: {employeeHireDate: "2030-01-31T09:00:00+01:00"}
  good:
    - inputs: {employeeHireDate: "2030-01-31T08:00:00Z"}
      outputs: {objectId: "1"}
