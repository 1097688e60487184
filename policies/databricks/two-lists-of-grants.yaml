title: Two resources set all grants of one object
effect: refresh-drift
types: [databricks:index/grants:Grants]
property: grants
table:
  - rival:
      types: [databricks:index/grants:Grants]
      join: [{same: catalog}, {same: schema}, {same: table}, {same: volume}, {same: externalLocation}]
      pair: >-
        ['catalog', 'schema', 'table', 'volume', 'externalLocation'].exists(k, k in self)
        && self.?providerConfig.orValue({}) == rival.?providerConfig.orValue({})
        && (self.grants.exists(g, !rival.grants.exists(r, r.principal == g.principal))
        || rival.grants.exists(r, !self.grants.exists(g, r.principal == g.principal)))
    cure: >-
      List all grants in one resource, remove the other from the program, and run `pulumi state delete` on it before
      the next update, since a real delete revokes the object's grants.
    examples:
      bad:
        - at: grants
          inputs: {catalog: sales, grants: [{principal: analysts, privileges: [USE_CATALOG]}]}
          others: [{name: more, type: databricks:index/grants:Grants, inputs: {catalog: sales, grants: [{principal: admins, privileges: [MANAGE]}]}}]
      good:
        - inputs: {catalog: sales, grants: [{principal: analysts, privileges: [USE_CATALOG]}]}
          others: [{name: more, type: databricks:index/grants:Grants, inputs: {catalog: hr, grants: [{principal: admins, privileges: [MANAGE]}]}}]
  - rival:
      types: [databricks:index/grant:Grant]
      join: [{same: catalog}, {same: schema}, {same: table}, {same: volume}, {same: externalLocation}]
      pair: >-
        ['catalog', 'schema', 'table', 'volume', 'externalLocation'].exists(k, k in self)
        && self.?providerConfig.orValue({}) == rival.?providerConfig.orValue({})
        && !self.grants.exists(g, g.principal.lowerAscii() == rival.principal.lowerAscii())
    cure: List the other resource's principal in `grants` too, with the same privileges.
    sources: [https://github.com/databricks/terraform-provider-databricks/blob/v1.120.0/docs/resources/grants.md]
    examples:
      bad:
        - at: grants
          inputs: {catalog: sales, grants: [{principal: analysts, privileges: [USE_CATALOG]}]}
          others: [{name: more, type: databricks:index/grant:Grant, inputs: {catalog: sales, principal: admins, privileges: [MANAGE]}}]
cause: "`Grants` owns every grant on its object, so it revokes those of the other resource, which then grants them again."
fix: false
proof: documented
sources: [https://github.com/databricks/terraform-provider-databricks/blob/v1.120.0/docs/guides/troubleshooting.md]
