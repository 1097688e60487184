title: A Flink application that is not started is updated on every run for its `runConfiguration`
effect: phantom-update
types: [aws:kinesisanalyticsv2/application:Application]
versions: ">=4"
# Something outside the program may have started an application that exists, so there the state decides.
table:
  - each: applicationConfiguration.runConfiguration
    when: "!empty(self) && !inputs.?startApplication.orValue(false) && !resource.?exists.orValue(false)"
  - compare: applicationConfiguration.runConfiguration
    when: "!empty(self) && !inputs.?startApplication.orValue(false) && empty(output)"
cause: The provider sends `runConfiguration` only when it starts the application or updates a running one, so AWS has none to return.
cure: Leave `runConfiguration` out until the application is to run, and then add it together with `startApplication`.
proof: reported
sources:
  - https://github.com/crossplane/upjet/issues/327
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/kinesisanalyticsv2/func.resourceApplicationCreate.goindex
examples:
  bad:
    - at: applicationConfiguration.runConfiguration
      inputs: &idle {applicationConfiguration: &run {runConfiguration: {flinkRunConfiguration: {allowNonRestoredState: true}}}}
    - {at: applicationConfiguration.runConfiguration, inputs: *idle, outputs: {applicationConfiguration: {}}}
  good:
    - inputs: {startApplication: true, applicationConfiguration: *run}
    - {note: It was started from outside., inputs: *idle, outputs: {status: RUNNING}}
