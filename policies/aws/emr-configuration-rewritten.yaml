title: EMR returns a cluster's configuration in another form
effect: phantom-replace
types: [aws:emr/cluster:Cluster]
each: configurationsJson
cause: EMR returns the keys with capitals, and a change to this JSON replaces the cluster.
cure: Write `Classification`, `Properties` and `Configurations` with capitals, and leave out empty lists.
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/7101]
table:
  - when: self != 'null' && json(self).exists(c, has(c.classification) || has(c.properties))
  - when: self != 'null' && json(self).exists(c, 'javax.jdo.option.ConnectionPassword' in c.Properties)
    cause: EMR masks the metastore password with asterisks, and a change to this JSON replaces the cluster.
    cure: &masked Add `configurationsJson` to `ignoreChanges`. That hides real edits too, such as a new password, until the cluster is replaced.
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/12683, https://github.com/cloudposse/terraform-aws-emr-cluster/pull/13]
  - when: self.contains('"hue-ini"') && self.matches('"bind_password"\\s*:\\s*"[^"*]')
    cause: EMR masks Hue's LDAP password with asterisks, and a change to this JSON replaces the cluster.
    cure: *masked
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/20611]
  - versions: ">=6.29"
    when: self == 'null'
    cause: The provider reads a cluster without configurations as `[]`, and a change to this JSON replaces the cluster.
    cure: Write `[]` in place of `null`.
    sources: [https://github.com/terraform-aws-modules/terraform-aws-emr/issues/29]
examples:
  bad:
    - at: configurationsJson
      inputs: {configurationsJson: {$json: [{Classification: hue-ini, Configurations: [{Classification: ldap, Properties: {bind_password: example}}]}]}}
    - {at: configurationsJson, inputs: {configurationsJson: "null"}}
    - at: configurationsJson
      inputs: {releaseLabel: emr-7.6.0, configurationsJson: {$json: [{classification: spark, properties: {maximizeResourceAllocation: "true"}}]}}
    - at: configurationsJson
      inputs:
        releaseLabel: emr-7.6.0
        configurationsJson: {$json: [{Classification: hive-site, Properties: {javax.jdo.option.ConnectionPassword: example}}]}
  good:
    - inputs: {releaseLabel: emr-7.6.0, configurationsJson: {$json: [{Classification: spark, Properties: {maximizeResourceAllocation: "true"}}]}}
    - note: The metastore settings hold no password.
      inputs:
        releaseLabel: emr-7.6.0
        configurationsJson: {$json: [{Classification: hive-site, Properties: {javax.jdo.option.ConnectionUserName: hive}}]}
