title: A pinned minor version is planned as a downgrade once RDS has upgraded the database
effect: refresh-drift
types: [aws:rds/instance:Instance]
table:
  - {}
  # Upstream 6.59 mends the update of a cluster whose version was changed outside.
  - {types: [aws:rds/cluster:Cluster], versions: "<7.42"}
compare: engineVersion
when: >-
  inputs.?autoMinorVersionUpgrade.orValue(true) && self.contains('.')
  && self.sub('[0-9]+$', '') == output.sub('[0-9]+$', '')
  && int(output.sub('^.*[^0-9]', '')) > int(self.sub('^.*[^0-9]', ''))
symptom: every update will try a downgrade, which RDS refuses.
cause: RDS moved the database to a newer minor version in its maintenance window, and the program pins the old one.
cure: >-
  Set `engineVersion` to the running version. To keep this from recurring, give only the major version, which leaves
  the choice of the minor one to RDS, or set `autoMinorVersionUpgrade: false`, which stops automatic patches.
proof: reported
sources:
  - https://github.com/LeanerCloud/CUDly/pull/1375
  - https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/db_instance.html.markdown
examples:
  bad:
    - at: engineVersion
      inputs: {engine: postgres, engineVersion: "15.7", instanceClass: db.t4g.small}
      outputs: {engineVersion: "15.12"}
    - at: engineVersion
      inputs: {engine: mysql, engineVersion: 8.0.35, instanceClass: db.t4g.small, autoMinorVersionUpgrade: true}
      outputs: {engineVersion: 8.0.40}
    - {at: engineVersion, type: aws:rds/cluster:Cluster, version: 7.41.0, inputs: {engineVersion: "16.4"}, outputs: {engineVersion: "16.8"}}
  good:
    - inputs: {engine: postgres, engineVersion: "15", instanceClass: db.t4g.small}
      outputs: {engineVersionActual: "15.12"}
    - inputs: {engine: postgres, engineVersion: "15.7", instanceClass: db.t4g.small}
      outputs: {engineVersionActual: "15.7"}
