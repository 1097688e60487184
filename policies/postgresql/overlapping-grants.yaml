title: Two grants give one role different privileges on the same objects
effect: refresh-drift
property: privileges
table:
  - types: [postgresql:index/grant:Grant]
    # How many privileges `ALL` stands for, where that is more than one.
    values: &counts {all: {database: 3, schema: 2, sequence: 3, table: 7}}
    rival:
      types: [postgresql:index/grant:Grant]
      join: [{same: database}, {same: role}, {same: schema}, {same: objectType}]
      pair: >-
        self.objectType != 'column' && self.privileges.sort() != rival.privileges.sort() && (empty(self.?objects) ||
        empty(rival.?objects) || self.objects.exists(o, o in rival.objects)) &&
        ![self, rival].all(g, 'ALL' in g.privileges || size(g.privileges) == row.all[?g.objectType].orValue(1))
  - types: [postgresql:index/defaultPrivileges:DefaultPrivileges]
    values: *counts
    rival:
      types: [postgresql:index/defaultPrivileges:DefaultPrivileges]
      join: [{same: database}, {same: role}, {same: schema}, {same: objectType}, {same: owner}]
      pair: >-
        self.privileges.sort() != rival.privileges.sort() &&
        ![self, rival].all(g, 'ALL' in g.privileges || size(g.privileges) == row.all[?g.objectType].orValue(1))
    sources:
      - https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_default_privileges.go
cause: >-
  Each grant expects the role to hold exactly its own privileges, so after a refresh it revokes or reports the other's.
cure: >-
  Give the role all of its privileges on an object in one grant. If the two cover different objects, split them by
  object, since merging them widens access. Deleting the other grant revokes privileges, so on a deployed stack drop it
  with `pulumi state delete`.
proof: documented
sources: [https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_grant.go]
examples:
  bad:
    - at: privileges
      inputs: {database: shop, role: app, schema: public, objectType: table, privileges: [SELECT]}
      others:
        - name: write
          type: 'postgresql:index/grant:Grant'
          inputs:
            database: shop
            role: app
            schema: public
            objectType: table
            objects: [orders]
            privileges: [INSERT]
    - at: privileges
      type: postgresql:index/defaultPrivileges:DefaultPrivileges
      inputs: {database: shop, role: app, owner: admin, objectType: table, privileges: [SELECT]}
      others:
        - name: write
          type: 'postgresql:index/defaultPrivileges:DefaultPrivileges'
          inputs: {database: shop, role: app, owner: admin, objectType: table, privileges: [INSERT]}
  good:
    - inputs: {database: shop, role: app, schema: public, objectType: table, objects: [items], privileges: [SELECT]}
      others:
        - name: write
          type: 'postgresql:index/grant:Grant'
          inputs:
            database: shop
            role: app
            schema: public
            objectType: table
            objects: [orders]
            privileges: [INSERT]
    - inputs: {database: shop, role: app, schema: public, objectType: table, privileges: [SELECT]}
      others:
        - name: use
          type: 'postgresql:index/grant:Grant'
          inputs: {database: shop, role: app, schema: public, objectType: schema, privileges: [USAGE]}
    - note: Both lists mean the same.
      inputs: {database: shop, role: app, schema: public, objectType: schema, privileges: [ALL]}
      others:
        - name: use
          type: 'postgresql:index/grant:Grant'
          inputs: {database: shop, role: app, schema: public, objectType: schema, privileges: [CREATE, USAGE]}
