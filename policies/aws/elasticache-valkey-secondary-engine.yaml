title: A secondary of a Valkey global datastore is replaced on every run
effect: phantom-replace
types: [aws:elasticache/replicationGroup:ReplicationGroup]
versions: ">=6.57, <7.7"
compare: .
when: "!empty(self.?globalReplicationGroupId) && outputs.?engine.orValue('') == 'valkey' && self.?engine.orValue('redis') == 'redis'"
property: engine
cause: A secondary takes its engine from the global datastore and may not name one. This provider version defaults `engine` to `redis`, and going from Valkey to Redis forces replacement.
cure: Upgrade the provider to 7.7.0 or later.
fix: {upgrade: 7.7.0}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/40786, https://github.com/hashicorp/terraform-provider-aws/issues/42592]
examples:
  bad:
    - {at: engine, inputs: {globalReplicationGroupId: ldgnf-shop, engine: redis}, outputs: {engine: valkey}}
  good:
    - {inputs: {globalReplicationGroupId: ldgnf-shop, engine: redis}, outputs: {}}
    - {inputs: {engine: valkey}, outputs: {}}
