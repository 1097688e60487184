title: An application whose `appversionLifecycle` sets no limit is updated on every run
effect: phantom-update
types: [aws:elasticbeanstalk/application:Application]
versions: ">=6"
each: appversionLifecycle
when: self.?maxCount.orValue(0) == 0 && self.?maxAgeInDays.orValue(0) == 0
cause: With neither `maxCount` nor `maxAgeInDays`, no rule is on, and the provider reads that as no block at all.
cure: Remove `appversionLifecycle`, which deletes no versions as it stands.
fix: {remove: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elasticbeanstalk/func.flattenApplicationResourceLifecycleConfig.goindex]
examples:
  bad:
    - {at: appversionLifecycle, inputs: {appversionLifecycle: {serviceRole: "arn:aws:iam::123456789012:role/beanstalk", deleteSourceFromS3: true}}}
  good:
    - inputs: {appversionLifecycle: {serviceRole: "arn:aws:iam::123456789012:role/beanstalk", maxCount: 128}}
