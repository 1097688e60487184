title: The privilege `ALL` on tables never matches from PostgreSQL 17 on
effect: refresh-drift
types: [postgresql:index/grant:Grant, postgresql:index/defaultPrivileges:DefaultPrivileges]
versions: ">=3.14, <3.18"
table:
  - each: privileges
    when: >-
      'ALL' in self && inputs.objectType == 'table' && string(provider.expectedVersion).matches('^(1[7-9]|[2-9][0-9])')
  - {compare: privileges, when: "'ALL' in self && 'MAINTAIN' in output"}
cause: In PostgreSQL 17, `ALL` gained `MAINTAIN`, which these releases do not know.
cure: Upgrade to 3.18.0 or later, or list the privileges one by one. These releases refuse `MAINTAIN` in the list, so the role then loses it.
fix: {upgrade: 3.18.0}
proof: reported
sources:
  - https://github.com/cyrilgdn/terraform-provider-postgresql/issues/506
  - https://github.com/cyrilgdn/terraform-provider-postgresql/issues/571
  - https://github.com/cyrilgdn/terraform-provider-postgresql/pull/516
examples:
  bad:
    - at: privileges
      version: 3.16.0
      provider: {expectedVersion: 17.2.0}
      inputs: &all {database: shop, role: app, schema: public, objectType: table, privileges: [ALL]}
    - at: privileges
      inputs: *all
      outputs: {privileges: [DELETE, INSERT, MAINTAIN, REFERENCES, SELECT, TRIGGER, TRUNCATE, UPDATE]}
  good:
    - {provider: {expectedVersion: 16.4.0}, inputs: *all, outputs: {}}
    - {version: 3.18.0, provider: {expectedVersion: 17.2.0}, inputs: *all}
