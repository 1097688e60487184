title: An Airflow log stays on when its block is removed
effect: missed-diff
types: [aws:mwaa/environment:Environment]
compare: .
when: >-
  ['dagProcessingLogs', 'schedulerLogs', 'webserverLogs', 'workerLogs'].exists(log,
    !(log in self.?loggingConfiguration.orValue({})) && output.loggingConfiguration[log].enabled)
property: loggingConfiguration
cause: The provider keeps the stored setting for any log that the program leaves out.
cure: "Declare each log, with `enabled: false` to switch it off or `enabled: true` to keep it."
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/27108, https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/mwaa/func.resourceEnvironment.goindex]
examples:
  bad:
    - {at: loggingConfiguration, inputs: {dagS3Path: dags/}, outputs: {loggingConfiguration: {schedulerLogs: {enabled: true}}}}
  good:
    - {inputs: {dagS3Path: dags/}, outputs: {loggingConfiguration: {schedulerLogs: {enabled: false}, taskLogs: {enabled: true}}}}
