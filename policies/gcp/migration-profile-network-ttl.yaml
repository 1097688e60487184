title: A migration connection profile whose authorized network has a `ttl` is replaced on every run
effect: phantom-replace
types: [gcp:databasemigrationservice/connectionProfile:ConnectionProfile]
compare: cloudsql.settings.ipConfig.authorizedNetworks[*].ttl
when: self != '' && !isSet(output)
cause: The API takes `ttl` as an input only, and the provider plans to add it again, which forces a replacement.
cure: Put `cloudsql.settings.ipConfig.authorizedNetworks` in `ignoreChanges`. That hides later edits of the list. Take it out before a change that replaces the profile, or the network may be allowed with no time limit.
risks: [widens-access]
fix: {ignore: [$.cloudsql.settings.ipConfig.authorizedNetworks]}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/databasemigrationservice/resource_database_migration_service_connection_profile.go#L369
examples:
  bad:
    - at: cloudsql.settings.ipConfig.authorizedNetworks[0].ttl
      inputs: {cloudsql: {settings: {ipConfig: {authorizedNetworks: [{value: 192.0.2.0/24, ttl: 3600s}]}}}}
      outputs: {cloudsql: {settings: {ipConfig: {authorizedNetworks: [{value: 192.0.2.0/24, ttl: ""}]}}}}
  good:
    - inputs: {cloudsql: {settings: {ipConfig: {authorizedNetworks: [{value: 192.0.2.0/24, ttl: 3600s}]}}}}
      outputs: {}
    - inputs: {cloudsql: {settings: {ipConfig: {authorizedNetworks: [{value: 192.0.2.0/24}]}}}}
