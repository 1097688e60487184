title: A JDBC connection that is registered with federation or privileged access is replaced on every run
effect: phantom-replace
types: [aws:lakeformation/resource:Resource]
versions: ">=7, <7.29"
when: self == true
table:
  - each: withFederation
  - each: withPrivilegedAccess
rival:
  types: [aws:glue/connection:Connection]
  when: self.connectionType == 'JDBC'
  join:
    - uses: arn
cause: Lake Formation does not return this flag for a JDBC connection, and this provider version stores that as `false`.
cure: Add `{property}` to `ignoreChanges`. Take it out again to turn the flag off, or the access that it gives stays in force.
fix: {ignore: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/lakeformation/func.resourceResourceRead.goindex]
examples:
  bad:
    - {at: withFederation, inputs: {arn: "${db.arn}", withFederation: true}, others: &jdbc [{name: db, type: aws:glue/connection:Connection, inputs: {connectionType: JDBC}}]}
    - {at: withPrivilegedAccess, inputs: {arn: "${db.arn}", withPrivilegedAccess: true}, others: *jdbc}
  good:
    - {inputs: {arn: "${db.arn}"}, others: *jdbc}
    - inputs: {arn: "arn:aws:s3:::lake", withFederation: true}
