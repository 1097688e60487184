title: A logs index turns its daily limit on but has none
effect: phantom-update
types: [datadog:index/logsIndex:LogsIndex]
compare: .
when: self.disableDailyLimit == false && self.?dailyLimit.orValue(0) == 0 && output.disableDailyLimit == true
property: disableDailyLimit
cause: The provider stores this flag as true whenever the index has no limit.
cure: Give a `dailyLimit`, or set `disableDailyLimit` to true if the index should have none.
fix: {set: "true"}
proof: documented
sources: [https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/resource_datadog_logs_index.go]
examples:
  bad:
    - at: disableDailyLimit
      inputs: {name: main, disableDailyLimit: false}
      outputs: {disableDailyLimit: true, dailyLimit: 0}
  good:
    - inputs: {name: main, disableDailyLimit: false, dailyLimit: 200000}
      outputs: {retentionDays: 15}
    - inputs: {name: main}
      outputs: {disableDailyLimit: true}
