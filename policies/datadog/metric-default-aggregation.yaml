title: A metric's tag configuration keeps gaining a default aggregation
effect: refresh-drift
types: [datadog:index/metricTagConfiguration:MetricTagConfiguration]
versions: ">=4.5, <4.63"
when: self.metricType in ['gauge', 'count', 'rate']
property: aggregations
ignorable: false
cause: These releases add a default aggregation to every plan, and Datadog no longer stores aggregations.
cure: Upgrade to 4.63.0 or later.
fix: {upgrade: 4.63.0}
proof: reported
sources:
  - https://github.com/DataDog/terraform-provider-datadog/issues/3259
  - https://github.com/DataDog/terraform-provider-datadog/pull/3430
examples:
  bad:
    - at: aggregations
      inputs: {metricName: jobs.done, metricType: count, tags: [env]}
  good:
    - inputs: {metricName: jobs.time, metricType: distribution, tags: [env]}
    - version: 4.63.0
      inputs: {metricName: jobs.done, metricType: count, tags: [env]}
