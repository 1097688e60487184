title: The privilege `ALL` is read back as a list of privileges
effect: refresh-drift
types: [postgresql:index/grant:Grant, postgresql:index/defaultPrivileges:DefaultPrivileges]
each: privileges
when: "'ALL' in self"
# Before 3.11.2, a set is stored as it is read back, even without a refresh. From 3.8, a grant's privileges force a
# replacement. The lowest bound keeps out Terraform's own provider, whose version 1.25 ended the fault.
table:
  - versions: ">=3.11.2, <3.14"
  - {types: [postgresql:index/grant:Grant], versions: ">=3.8, <3.11.2", effect: phantom-replace}
  - {types: [postgresql:index/grant:Grant], versions: ">=2, <3.8", effect: phantom-update}
  - {types: [postgresql:index/defaultPrivileges:DefaultPrivileges], versions: ">=2, <3.11.2", effect: phantom-update}
cause: PostgreSQL stores the single privileges that `ALL` stands for, and these releases compare the names.
cure: >-
  Upgrade to 3.14.0 or later. Or refresh, and then list the stored privileges one by one, since any other list can replace
  a grant.
fix: {upgrade: 3.14.0}
proof: reported
sources:
  - https://github.com/cyrilgdn/terraform-provider-postgresql/issues/32
  - https://github.com/cyrilgdn/terraform-provider-postgresql/pull/339
examples:
  bad:
    - at: privileges
      inputs: {database: shop, role: app, objectType: database, privileges: [ALL]}
    - at: privileges
      version: 3.11.0
      inputs: {database: shop, role: app, objectType: database, privileges: [ALL]}
    - at: privileges
      version: 3.7.0
      inputs: {database: shop, role: app, objectType: database, privileges: [ALL]}
    - at: privileges
      type: postgresql:index/defaultPrivileges:DefaultPrivileges
      version: 3.11.0
      inputs: {database: shop, role: app, owner: admin, objectType: table, privileges: [ALL]}
  good:
    - inputs: {database: shop, role: app, objectType: database, privileges: [CONNECT, CREATE, TEMPORARY]}
    - version: 3.14.0
      inputs: {database: shop, role: app, objectType: database, privileges: [ALL]}
