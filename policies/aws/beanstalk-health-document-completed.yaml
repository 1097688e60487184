title: A `ConfigDocument` setting without `CloudWatchMetrics` differs after every refresh
effect: refresh-drift
types: [aws:elasticbeanstalk/environment:Environment]
each: settings[*]
when: >-
  self.namespace == 'aws:elasticbeanstalk:healthreporting:system' && self.name == 'ConfigDocument'
  && !has(json(self.value).CloudWatchMetrics)
property: value
cause: Beanstalk returns the document with its missing parts filled in, and one setting that differs makes all of them show as changed.
cure: Once it is deployed, write out the whole document as the `allSettings` output has it.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/1471
  - https://github.com/turbot/steampipe-plugin-aws/pull/1916
examples:
  bad:
    - at: settings[0].value
      inputs: {settings: [{namespace: &health "aws:elasticbeanstalk:healthreporting:system", name: ConfigDocument, value: {$json: {Version: 1, Rules: &rules {Environment: {ELB: {ELBRequests4xx: {Enabled: false}}}}}}}]}
  good:
    - inputs: {settings: [{namespace: *health, name: ConfigDocument, value: {$json: {Version: 1, CloudWatchMetrics: {Instance: {}, Environment: {}}, Rules: *rules}}}]}
