title: Permissions that are not in alphabetical order are revoked and granted again on every run
effect: phantom-replace
types: [aws:lakeformation/permissions:Permissions]
# The lists became sets in a later release of version 6. The bound is the last release known to lack that.
versions: ">=5.10, <6.32"
canonical: self.sort()
table:
  - each: permissions
  - each: permissionsWithGrantOptions
cause: This provider version sorts the permissions that it reads, and compares them as a list.
cure: Write the permissions in alphabetical order.
fix: {safe: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/19465
  - https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/lakeformation/permissions.go
examples:
  bad:
    - {at: permissions, inputs: {permissions: [SELECT, DESCRIBE]}}
    - {at: permissionsWithGrantOptions, inputs: {permissions: [DESCRIBE, SELECT], permissionsWithGrantOptions: [SELECT, DESCRIBE]}}
  good:
    - inputs: {permissions: [DESCRIBE, SELECT]}
