title: A MySQL stream that names no replication method is updated on every run
family: filled-in
types: [gcp:datastream/stream:Stream]
versions: ">=8.13, <9.16"
table:
  - path: sourceConfig.mysqlSourceConfig.binaryLogPosition
    value: {}
    always: true
    when: "!has(self.gtid) && !resource.?exists.orValue(false)"
  # The state of an older stream may hold no method.
  - family: none
    effect: phantom-update
    compare: sourceConfig.mysqlSourceConfig
    when: "!has(self.gtid) && !has(self.binaryLogPosition) && output.binaryLogPosition != null"
    property: binaryLogPosition
    examples:
      bad:
        - at: sourceConfig.mysqlSourceConfig.binaryLogPosition
          inputs: {sourceConfig: {mysqlSourceConfig: {maxConcurrentCdcTasks: 5}}}
          outputs: {sourceConfig: {mysqlSourceConfig: {maxConcurrentCdcTasks: 5, binaryLogPosition: {}}}}
      good:
        - {inputs: {sourceConfig: {mysqlSourceConfig: {maxConcurrentCdcTasks: 5}}}, outputs: {}}
cause: The API fills in a default, and this provider version plans to remove it.
cure: Upgrade the provider to 9.16.0 or later.
fix: {upgrade: 9.16.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/f08f983789f05597c2758f488c279bb3b8c1af31]
