title: A test has `renotifyOccurrences` but no `renotifyInterval`
effect: phantom-update
types: [datadog:index/syntheticsTest:SyntheticsTest]
versions: ">=4.46"
each: optionsList.monitorOptions
when: inputs.type in ['api', 'browser'] && isSet(self.?renotifyOccurrences) && !isSet(self.?renotifyInterval)
property: renotifyOccurrences
cause: The provider sends the count only together with an interval, so it is never stored.
cure: Remove `renotifyOccurrences`, or add a `renotifyInterval` if the monitor should notify again.
proof: documented
sources: [https://github.com/DataDog/terraform-provider-datadog/commit/6b3cd75003c80db5efb8b67a52848e8bda093cee]
examples:
  bad:
    - at: optionsList.monitorOptions.renotifyOccurrences
      inputs: {type: api, optionsList: {tickEvery: 60, monitorOptions: {renotifyInterval: 0, renotifyOccurrences: 3}}}
  good:
    - inputs: {type: api, optionsList: {tickEvery: 60, monitorOptions: {renotifyInterval: 30, renotifyOccurrences: 3}}}
