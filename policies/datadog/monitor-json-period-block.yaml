title: A monitor's JSON has a `period` block among its thresholds
effect: phantom-update
types: [datadog:index/monitorJson:MonitorJson]
versions: "<5"
each: monitor
when: has(json(self).options.thresholds.period)
cause: Datadog's export adds `options.thresholds.period`, which never matches the monitor that the API returns.
cure: Remove the `period` block from the JSON.
fix: {remove: [options.thresholds.period]}
proof: reported
sources: [https://github.com/DataDog/terraform-provider-datadog/issues/1516]
examples:
  bad:
    - at: monitor
      inputs: {monitor: {$json: {type: log alert, tags: [], priority: 3, options: {notify_audit: false, thresholds: {critical: 5, period: {value: last_1m}}}}}}
  good:
    - inputs: {monitor: {$json: {type: log alert, tags: [], priority: 3, options: {notify_audit: false, thresholds: {critical: 5}}}}}
    - note: A threshold window is another setting.
      inputs:
        monitor: {$json: {tags: [], priority: 3, options: {notify_audit: false, thresholds: {critical: 1}, threshold_windows: {trigger_window: last_15m}}}}
