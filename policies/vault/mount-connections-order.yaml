title: A database mount's connections are not in the order of their names
effect: phantom-update
types: [vault:database/secretsMount:SecretsMount]
each: "*"
when: >-
  key in ['cassandras', 'couchbases', 'elasticsearches', 'hanas', 'influxdbs', 'mongodbatlas', 'mongodbs', 'mssqls',
  'mysqlAuroras', 'mysqlLegacies', 'mysqlRds', 'mysqls', 'oracles', 'postgresqls', 'redis', 'redisElasticaches',
  'redshifts', 'snowflakes'] && self.map(c, c.name) != self.map(c, c.name).sort()
cause: The provider stores the connections as Vault lists them, by name, and compares them by position.
cure: >-
  Sort `{property}` by `name`. The next update writes the connections again, so check that the program holds the
  passwords that are in use.
fix: false
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_database_secrets_mount.go]
examples:
  bad:
    - {at: postgresqls, inputs: {path: db, postgresqls: [{name: orders}, {name: billing}]}}
  good:
    - inputs: {path: db, postgresqls: [{name: billing}, {name: orders}]}
