title: An engine or family has capitals, and AWS returns it in lower case
family: respelled
effect: phantom-replace
canonical: self.lowerAscii()
fix: {safe: true}
table:
  - {types: [aws:rds/parameterGroup:ParameterGroup], path: family, value: MySQL8.4, stored: mysql8.4}
  - {types: [aws:rds/optionGroup:OptionGroup], path: engineName, value: MySQL, stored: mysql, sources: [https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__RDS__OptionGroup.MixedCaseEngineName.json]}
  - types: [aws:elasticache/replicationGroup:ReplicationGroup]
    path: engine
    # A member of a global datastore takes its engine from there.
    when: "!has(inputs.globalReplicationGroupId)"
    value: Redis
    stored: redis
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elasticache/func.customizeDiffEngineForceNewOnDowngrade.goindex]
proof: documented
sources:
  - https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__RDS__DBParameterGroup.MixedCaseFamily.json
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/rds/func.resourceParameterGroupRead.goindex
