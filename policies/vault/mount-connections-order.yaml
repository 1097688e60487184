title: A database mount whose connections are not in the order of their names is replaced on every run
effect: phantom-replace
types: [vault:database/secretsMount:SecretsMount]
each: "*"
when: >-
  key in ['cassandras', 'couchbases', 'elasticsearches', 'hanas', 'influxdbs', 'mongodbatlas', 'mongodbs', 'mssqls',
  'mysqlAuroras', 'mysqlLegacies', 'mysqlRds', 'mysqls', 'oracles', 'postgresqls', 'redis', 'redisElasticaches',
  'redshifts', 'snowflakes'] && self.map(c, c.name) != self.map(c, c.name).sort()
symptom: the mount will be replaced on every run, which deletes its roles and revokes its leases.
cause: The provider stores the connections as Vault lists them, by name. Another name at any position replaces the mount.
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
