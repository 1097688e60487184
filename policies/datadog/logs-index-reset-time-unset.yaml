family: filled-in
types: [datadog:index/logsIndex:LogsIndex]
versions: ">=4.25.0, <4.25.1"
path: dailyLimitReset
when: isSet(inputs.?dailyLimit) && !isSet(inputs.?disableDailyLimit)
given: {dailyLimit: 1000000}
value: {resetTime: "14:00", resetUtcOffset: "+00:00"}
always: true
cure: Upgrade the provider to 4.25.1 or later.
fix: {upgrade: 4.25.1}
proof: reported
sources: [https://github.com/DataDog/terraform-provider-datadog/issues/2278, https://github.com/DataDog/terraform-provider-datadog/commit/53f06e86837410dc76a09cde30019363cc8ab1b5]
