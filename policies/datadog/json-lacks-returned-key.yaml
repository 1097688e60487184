title: A dashboard's or monitor's JSON lacks a key that Datadog returns
effect: phantom-update
table:
  - types: [datadog:index/dashboardJson:DashboardJson]
    each: dashboard
    when: "!('description' in json(self))"
    cure: >-
      Add those of `"description": ""`, `"notify_list": []` and `"template_variables": []` that the JSON lacks. Once the
      dashboard is deployed, copy every missing key from the stored `dashboard` instead.
    examples:
      bad:
        - {at: dashboard, inputs: {dashboard: {$json: {title: Jobs, layout_type: free, widgets: []}}}}
  - types: [datadog:index/monitorJson:MonitorJson]
    each: monitor
    when: "!('notify_audit' in json(self).?options.orValue({})) || !('tags' in json(self)) || !('priority' in json(self))"
    cure: >-
      Add those of `"tags": []`, `"priority": null` and, in `options`, `"notify_audit": false` that the JSON lacks. Once
      the monitor is deployed, copy every missing key from the stored `monitor` instead.
    sources:
      - https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/resource_datadog_monitor_json.go
    examples:
      bad:
        - {at: monitor, inputs: {monitor: {$json: {name: Jobs, tags: [], priority: null, options: {}}}}}
      good:
        - inputs: {monitor: {$json: {name: Jobs, tags: [], priority: null, options: {notify_audit: false}}}}
  - types: [datadog:index/dashboardJson:DashboardJson]
    compare: dashboard
    # The provider fills in `is_read_only` on both sides.
    when: json(output).exists(k, k != 'is_read_only' && !(k in json(self)))
  - types: [datadog:index/monitorJson:MonitorJson]
    compare: monitor
    when: json(output).exists(k, !(k in json(self))) || json(output).options.exists(k, !(k in json(self).options))
    sources:
      - https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/resource_datadog_monitor_json.go
cause: The provider stores Datadog's answer, with its defaults and nulls, and compares the JSON as text.
cure: Add the keys that the stored `{property}` has and the program lacks, even those that are null.
proof: documented
sources:
  - https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/resource_datadog_dashboard_json.go
  - https://github.com/DataDog/terraform-provider-datadog/issues/1848
examples:
  bad:
    - at: dashboard
      inputs: {dashboard: {$json: {title: Jobs, widgets: [], description: null}}}
      outputs: {dashboard: {$json: {title: Jobs, widgets: [], description: null, notify_list: null}}}
    - at: monitor
      type: datadog:index/monitorJson:MonitorJson
      inputs: {monitor: {$json: {tags: [], priority: 3, options: {notify_audit: false}}}}
      outputs: {monitor: {$json: {tags: [], priority: 3, options: {notify_audit: false, include_tags: true}}}}
  good:
    - inputs: {dashboard: {$json: {id: abc-def-ghi, title: Jobs, layout_type: free, widgets: [], description: null}}}
      outputs:
        dashboard: {$json: {title: Jobs, layout_type: free, widgets: [], description: null, is_read_only: false}}
    - type: datadog:index/monitorJson:MonitorJson
      inputs: {monitor: {$json: {name: Jobs, tags: [], priority: null, options: {silenced: {}, notify_audit: false}}}}
      outputs: {monitor: {$json: {name: Jobs, tags: [], priority: null, options: {notify_audit: false}}}}
