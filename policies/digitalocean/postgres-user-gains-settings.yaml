title: A new PostgreSQL user is stored with empty `settings`, which the next run removes
effect: phantom-update
severity: low
types: [digitalocean:index/databaseUser:DatabaseUser]
versions: ">=4.25"
property: settings
symptom: the run after the user is created will update it, though nothing has changed.
table:
  - when: empty(self.?settings) && !resource.?exists.orValue(false)
    rival:
      types: [digitalocean:index/databaseCluster:DatabaseCluster]
      when: self.engine == 'pg'
      join: [{uses: clusterId}]
    examples:
      bad:
        - at: settings
          inputs: {name: app, clusterId: "${db.id}"}
          others: [{name: db, type: digitalocean:index/databaseCluster:DatabaseCluster, inputs: {engine: pg}}]
      good:
        - inputs: {name: app, clusterId: "${db.id}"}
          others: [{name: db, type: digitalocean:index/databaseCluster:DatabaseCluster, inputs: {engine: mysql}}]
  - compare: "."
    when: empty(self.?settings) && size(output.settings) == 1 && empty(output.settings[0].?acls) && empty(output.settings[0].?opensearchAcls)
    examples:
      bad: [{at: settings, inputs: {name: app}, outputs: {settings: [{acls: [], opensearchAcls: []}]}}]
      good: [{inputs: {name: app}, outputs: {settings: []}}]
cause: DigitalOcean answers with a setting that the provider does not know, so the state gets an empty block.
cure: Add `settings` to `ignoreChanges`. Its lists apply only to Kafka and OpenSearch users.
fix: {ignore: true}
proof: reported
sources: [https://github.com/digitalocean/terraform-provider-digitalocean/issues/1610, https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/database/resource_database_user.go]
