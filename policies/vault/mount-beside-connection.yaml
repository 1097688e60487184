title: A database mount reads back a connection that another resource declares
effect: refresh-drift
severity: high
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
cause: >-
  The mount stores every connection under its path, and then plans to drop the one that it does not list. If that one
  sorts before a listed one, the mount is replaced.
cure: >-
  Declare the connection in `{property}`, sorted by `name` and with the password that is in use. Drop the other resource
  with `pulumi state delete`, since a real delete removes the connection. Refresh before the next update, or a name that
  moves in the list replaces the mount.
fix: false
risks: [replaces-resource]
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_database_secrets_mount.go]
