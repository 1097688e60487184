title: A GuardDuty filter with a short operator is updated after every refresh
effect: refresh-drift
types: [aws-native:guardduty:Filter]
versions: ">=1.64"
each: findingCriteria.criterion.*.*
when: key in ['eq', 'neq', 'gt', 'gte', 'lt', 'lte']
cause: AWS returns only the long name of each operator, so a refresh drops the short one and the next update adds it again.
cure: >-
  Use the long name, which means the same: `equals`, `notEquals`, `greaterThan`, `greaterThanOrEqual`, `lessThan` or
  `lessThanOrEqual`.
proof: documented
sources: ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__GuardDuty__Filter.HuntFilter.json", "https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts"]
examples:
  bad:
    - {at: findingCriteria.criterion.severity.gte, inputs: {findingCriteria: {criterion: {severity: {gte: 4}}}}}
  good:
    - inputs: {findingCriteria: {criterion: {severity: {greaterThanOrEqual: 4}}}}
