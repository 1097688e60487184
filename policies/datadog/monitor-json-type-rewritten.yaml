title: A JSON monitor whose type Datadog renames is replaced on every run
effect: phantom-replace
types: [datadog:index/monitorJson:MonitorJson]
compare: monitor
when: "[json(self).type, json(output).type].sort() == ['metric alert', 'query alert']"
cause: >-
  Datadog chooses between `metric alert` and `query alert` by the query, and any difference in `type` replaces the
  monitor.
cure: Write the `type` that the stored monitor has.
fix: {set: {type: json(output).type}, safe: true}
proof: documented
sources:
  - https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/resource_datadog_monitor_json.go#L53
  - https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/resource_datadog_monitor.go#L79
examples:
  bad:
    - at: monitor
      inputs: {monitor: {$json: {type: metric alert, tags: [], priority: 3, options: {notify_audit: false}}}}
      outputs: {monitor: {$json: {type: query alert, tags: [], priority: 3, options: {notify_audit: false}}}}
  good:
    - inputs: {monitor: {$json: {type: query alert, tags: [], priority: 3, options: {notify_audit: false}}}}
      outputs: {}
