title: A database mount reads back a connection that another resource declares
effect: refresh-drift
types: [vault:database/secretsMount:SecretsMount]
table:
  - property: postgresqls
    rival: {when: has(self.postgresql)}
    examples:
      bad:
        - at: postgresqls
          inputs: {path: db}
          others: [{name: orders, type: vault:database/secretBackendConnection:SecretBackendConnection, inputs: {backend: db, name: orders, postgresql: {}}}]
      good:
        - inputs: {path: db}
          others: [{name: orders, type: vault:database/secretBackendConnection:SecretBackendConnection, inputs: {backend: other, name: orders, postgresql: {}}}]
  - property: mysqls
    rival: {when: has(self.mysql)}
    examples:
      bad:
        - at: mysqls
          inputs: {path: db}
          others: [{name: orders, type: vault:database/secretBackendConnection:SecretBackendConnection, inputs: {backend: db, name: orders, mysql: {}}}]
rival:
  types: [vault:database/secretBackendConnection:SecretBackendConnection]
  join: [{refers: backend, by: [path, id]}, {same: namespace}]
cause: The mount stores every connection under its path, and then plans to drop the one that it does not list.
cure: >-
  Declare the connection in `{property}`, and take the other resource out of the state with `pulumi state delete`.
  Only removing it from the program would delete the connection.
fix: false
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_database_secrets_mount.go]
