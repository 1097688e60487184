title: A `ConfigDocument` setting without `CloudWatchMetrics` differs after every refresh
effect: refresh-drift
types: [aws:elasticbeanstalk/environment:Environment]
compare: settings[*]
when: >-
  self.namespace == 'aws:elasticbeanstalk:healthreporting:system' && self.name == 'ConfigDocument'
  && !has(json(self.value).CloudWatchMetrics)
  && outputs.allSettings.exists(s, s.namespace == self.namespace && s.name == self.name && has(json(s.value).CloudWatchMetrics))
property: value
cause: Beanstalk returns the document with its missing parts filled in, and one setting that differs makes all of them show as changed.
cure: Write out the whole document as the `allSettings` output has it.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elasticbeanstalk/func.resourceEnvironmentRead.goindex
  - https://github.com/turbot/steampipe-plugin-aws/pull/1916
examples:
  bad:
    - at: settings[0].value
      inputs:
        settings: &partial
          - {namespace: &health "aws:elasticbeanstalk:healthreporting:system", name: ConfigDocument, value: {$json: {Version: 1, Rules: &rules {Environment: {ELB: {ELBRequests4xx: {Enabled: false}}}}}}}
      outputs:
        allSettings: &whole
          - {namespace: *health, name: ConfigDocument, value: {$json: {Version: 1, CloudWatchMetrics: {Instance: {}, Environment: {}}, Rules: *rules}}}
  good:
    - {inputs: {settings: *whole}, outputs: {allSettings: *whole}}
    - {inputs: {settings: *partial}, outputs: {allSettings: *partial}}
