title: A metric filter whose `defaultValue` ends in a decimal zero is updated on every run
effect: phantom-update
types: [aws:cloudwatch/logMetricFilter:LogMetricFilter]
versions: ">=5"
each: metricTransformation.defaultValue
when: self.matches('^-?[0-9]+[.][0-9]*0$')
canonical: self.sub('[.]?0+$', '')
cause: The provider stores the number in its shortest form, and compares it as text.
cure: Write the number without trailing zeros.
fix: {safe: true}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/logs/func.flattenMetricTransformation.goindex
examples:
  bad:
    - {at: metricTransformation.defaultValue, inputs: {metricTransformation: {name: Errors, namespace: App, value: "1", defaultValue: "0.0"}}}
  good:
    - {inputs: {metricTransformation: {name: Errors, namespace: App, value: "1", defaultValue: "10"}}}
