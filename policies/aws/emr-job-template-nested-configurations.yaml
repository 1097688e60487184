title: A job template with nested `configurations` is replaced on every run
effect: phantom-replace
types: [aws:emrcontainers/jobTemplate:JobTemplate]
# Older releases fail to read any application configuration.
versions: ">=7.12"
each: jobTemplateData.configurationOverrides.applicationConfigurations[*].configurations
when: "!empty(self)"
cause: The provider leaves nested configurations out when it reads the template, and adding them forces a replacement.
cure: Add `{property}` to `ignoreChanges`. A later replacement may then lack them, so take it out whenever you edit the template.
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/emrcontainers/func.flattenConfiguration.goindex]
examples:
  bad:
    - at: jobTemplateData.configurationOverrides.applicationConfigurations[0].configurations
      inputs: {jobTemplateData: {configurationOverrides: {applicationConfigurations: [{classification: spark-env, configurations: [{classification: export}]}]}}}
  good:
    - inputs: {jobTemplateData: {configurationOverrides: {applicationConfigurations: [{classification: spark-defaults, properties: {spark.executor.cores: "2"}}]}}}
