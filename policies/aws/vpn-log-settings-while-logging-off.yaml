title: A VPN tunnel with log settings but with logging off is updated on every run
effect: phantom-update
types: [aws:ec2/vpnConnection:VpnConnection]
versions: ">=5.16"
when: "!self.?logEnabled.orValue(false) && (!empty(self.?logGroupArn) || !empty(self.?logOutputFormat))"
table:
  - each: tunnel1LogOptions.cloudwatchLogOptions
  - each: tunnel2LogOptions.cloudwatchLogOptions
cause: While `logEnabled` is off, the provider neither sends nor reads the log group and the format.
cure: Leave `logGroupArn` and `logOutputFormat` out while logging is off.
fix: {remove: [logGroupArn, logOutputFormat], safe: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.flattenCloudWatchLogOptions.goindex]
examples:
  bad:
    - {at: tunnel1LogOptions.cloudwatchLogOptions, inputs: {tunnel1LogOptions: {cloudwatchLogOptions: {logEnabled: false, logOutputFormat: json}}}}
    - {at: tunnel2LogOptions.cloudwatchLogOptions, inputs: {tunnel2LogOptions: {cloudwatchLogOptions: {logGroupArn: "arn:aws:logs:us-east-1:123456789012:log-group:vpn"}}}}
  good:
    - inputs: {tunnel1LogOptions: {cloudwatchLogOptions: {logEnabled: true, logOutputFormat: json}}}
    - inputs: {tunnel1LogOptions: {cloudwatchLogOptions: {logEnabled: false}}}
