title: A Flink application has its own settings in a block whose `configurationType` is `DEFAULT`
effect: phantom-update
types: [aws:kinesisanalyticsv2/application:Application]
versions: ">=4"
# The defaults below are those of Flink applications. A Studio notebook may have others.
when: self.configurationType == 'DEFAULT' && self[row.field] != row.standard && !inputs.?runtimeEnvironment.orValue('').startsWith('ZEPPELIN')
table:
  - {each: &checkpoint applicationConfiguration.flinkApplicationConfiguration.checkpointConfiguration, property: checkpointInterval, values: {field: checkpointInterval, standard: 60000}}
  - {each: *checkpoint, property: minPauseBetweenCheckpoints, values: {field: minPauseBetweenCheckpoints, standard: 5000}}
  - {each: *checkpoint, property: checkpointingEnabled, values: {field: checkpointingEnabled, standard: true}}
  - {each: &monitoring applicationConfiguration.flinkApplicationConfiguration.monitoringConfiguration, property: logLevel, values: {field: logLevel, standard: INFO}}
  - {each: *monitoring, property: metricsLevel, values: {field: metricsLevel, standard: APPLICATION}}
  - {each: &parallelism applicationConfiguration.flinkApplicationConfiguration.parallelismConfiguration, property: parallelism, values: {field: parallelism, standard: 1}}
  - {each: *parallelism, property: parallelismPerKpu, values: {field: parallelismPerKpu, standard: 1}}
  - {each: *parallelism, property: autoScalingEnabled, values: {field: autoScalingEnabled, standard: true}}
cause: The provider sends these settings only under `CUSTOM`, and reads AWS's defaults back in their place.
cure: Remove `{property}` to keep what runs now. To put it in force, set `configurationType` to `CUSTOM` and write out every setting of the block.
fix: {remove: true, safe: true}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/kinesisanalyticsv2/func.expandApplicationConfiguration.goindex
  - https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/kinesisanalyticsv2/application_test.go
examples:
  bad:
    - at: applicationConfiguration.flinkApplicationConfiguration.checkpointConfiguration.checkpointInterval
      inputs: {applicationConfiguration: {flinkApplicationConfiguration: {checkpointConfiguration: {configurationType: DEFAULT, checkpointInterval: 30000}}}}
    - at: applicationConfiguration.flinkApplicationConfiguration.checkpointConfiguration.minPauseBetweenCheckpoints
      inputs: {applicationConfiguration: {flinkApplicationConfiguration: {checkpointConfiguration: {configurationType: DEFAULT, minPauseBetweenCheckpoints: 1000}}}}
    - at: applicationConfiguration.flinkApplicationConfiguration.checkpointConfiguration.checkpointingEnabled
      inputs: {applicationConfiguration: {flinkApplicationConfiguration: {checkpointConfiguration: {configurationType: DEFAULT, checkpointingEnabled: false}}}}
    - at: applicationConfiguration.flinkApplicationConfiguration.monitoringConfiguration.logLevel
      inputs: {applicationConfiguration: {flinkApplicationConfiguration: {monitoringConfiguration: {configurationType: DEFAULT, logLevel: WARN}}}}
    - at: applicationConfiguration.flinkApplicationConfiguration.monitoringConfiguration.metricsLevel
      inputs: {applicationConfiguration: {flinkApplicationConfiguration: {monitoringConfiguration: {configurationType: DEFAULT, metricsLevel: TASK}}}}
    - at: applicationConfiguration.flinkApplicationConfiguration.parallelismConfiguration.parallelism
      inputs: {applicationConfiguration: {flinkApplicationConfiguration: {parallelismConfiguration: {configurationType: DEFAULT, parallelism: 4}}}}
    - at: applicationConfiguration.flinkApplicationConfiguration.parallelismConfiguration.parallelismPerKpu
      inputs: {applicationConfiguration: {flinkApplicationConfiguration: {parallelismConfiguration: {configurationType: DEFAULT, parallelismPerKpu: 2}}}}
    - at: applicationConfiguration.flinkApplicationConfiguration.parallelismConfiguration.autoScalingEnabled
      inputs: {applicationConfiguration: {flinkApplicationConfiguration: {parallelismConfiguration: {configurationType: DEFAULT, autoScalingEnabled: false}}}}
  good:
    - inputs: {applicationConfiguration: {flinkApplicationConfiguration: {monitoringConfiguration: {configurationType: CUSTOM, logLevel: DEBUG, metricsLevel: TASK}}}}
    - inputs: {applicationConfiguration: {flinkApplicationConfiguration: {monitoringConfiguration: {configurationType: DEFAULT, logLevel: INFO}}}}
