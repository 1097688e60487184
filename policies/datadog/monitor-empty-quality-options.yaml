title: A data quality query with empty `monitorOptions` is updated on every run
effect: phantom-update
types: [datadog:index/monitor:Monitor]
versions: ">=4.67"
each: variables.dataQualityQueries[*].monitorOptions
when: self.all(k, k == '__defaults' || empty(self[k]))
cause: The provider does not send a block that holds no option, so none is stored.
cure: Leave `{property}` out.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/tests/resource_datadog_monitor_test.go#L2835]
examples:
  bad:
    - at: variables.dataQualityQueries[0].monitorOptions
      inputs: {name: rows, variables: {dataQualityQueries: [{name: rows, monitorOptions: {}}]}}
    - at: variables.dataQualityQueries[0].monitorOptions
      inputs: {name: rows, variables: {dataQualityQueries: [{name: rows, monitorOptions: {groupByColumns: []}}]}}
  good:
    - inputs: {name: rows, variables: {dataQualityQueries: [{name: rows, monitorOptions: {customWhere: id > 0}}]}}
