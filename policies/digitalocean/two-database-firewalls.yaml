title: Two firewalls write the rules of one database cluster
effect: refresh-drift
types: [digitalocean:index/databaseFirewall:DatabaseFirewall]
property: rules
rival:
  types: [digitalocean:index/databaseFirewall:DatabaseFirewall]
  join: [{same: clusterId}]
  pair: >-
    self.rules.exists(a, !rival.rules.exists(b, a.type == b.type && a.value == b.value))
    || rival.rules.exists(a, !self.rules.exists(b, a.type == b.type && a.value == b.value))
cause: Each resource replaces all of the cluster's trusted sources, so the last one wins.
cure: >-
  Put all the rules in one `DatabaseFirewall`. Remove the other from the program and run `pulumi state delete` on it,
  since a real delete clears all of the cluster's trusted sources.
proof: documented
sources:
  - https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/database/resource_database_firewall.go
examples:
  bad:
    - at: rules
      inputs: {clusterId: orders, rules: [{type: tag, value: web}]}
      others:
        - name: second
          type: 'digitalocean:index/databaseFirewall:DatabaseFirewall'
          inputs: {clusterId: orders, rules: [{type: tag, value: jobs}]}
  good:
    - inputs: {clusterId: orders, rules: [{type: tag, value: web}]}
      others:
        - name: second
          type: 'digitalocean:index/databaseFirewall:DatabaseFirewall'
          inputs: {clusterId: cache, rules: [{type: tag, value: jobs}]}
    - note: Both write the same rules.
      inputs: {clusterId: orders, rules: [{type: tag, value: web}]}
      others:
        - name: second
          type: 'digitalocean:index/databaseFirewall:DatabaseFirewall'
          inputs: {clusterId: orders, rules: [{type: tag, value: web}]}
