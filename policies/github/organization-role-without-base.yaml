title: An organization role with no base role is updated after each refresh
effect: refresh-drift
types: [github:index/organizationRole:OrganizationRole]
versions: ">=6.10.0, <6.10.1"
each: baseRole
# This release fails to create such a role.
when: self == 'none' && resource.?exists.orValue(true)
cause: GitHub returns no base role, and this release stores that as empty while the program has `none`, the default.
cure: Upgrade to 6.10.1 or later.
fix: {upgrade: 6.10.1}
proof: reported
sources:
  - https://github.com/integrations/terraform-provider-github/issues/3004
  - https://github.com/integrations/terraform-provider-github/commit/68ee84d633dcc2faa84ea98183fcff3fc0a195fd
examples:
  bad:
    - {at: baseRole, inputs: &role {name: auditor, baseRole: none, permissions: [read_audit_logs]}}
  good:
    - {version: 6.10.1, inputs: *role}
    - inputs: {name: auditor, baseRole: read, permissions: [read_audit_logs]}
    - {exists: false, inputs: *role}
