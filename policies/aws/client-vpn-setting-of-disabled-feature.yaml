title: A Client VPN endpoint with a setting for a feature that is off is updated on every run
effect: phantom-update
types: [aws:ec2clientvpn/endpoint:Endpoint]
versions: ">=5"
when: "self.enabled == false && self[row.setting] != ''"
table:
  - {each: connectionLogOptions, property: cloudwatchLogGroup, values: {setting: cloudwatchLogGroup}}
  - {each: connectionLogOptions, property: cloudwatchLogStream, values: {setting: cloudwatchLogStream}}
  - each: clientLoginBannerOptions
    property: bannerText
    values: {setting: bannerText}
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.expandClientLoginBannerOptions.goindex]
  - each: clientConnectOptions
    property: lambdaFunctionArn
    values: {setting: lambdaFunctionArn}
    sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.expandClientConnectOptions.goindex]
cause: The provider does not send this setting while `enabled` is false, so it is read back empty.
cure: Leave `{property}` out while the feature is off.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.expandConnectionLogOptions.goindex, https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/ec2/vpnclient_endpoint_test.go]
examples:
  bad:
    - {at: connectionLogOptions.cloudwatchLogGroup, inputs: {connectionLogOptions: {enabled: false, cloudwatchLogGroup: vpn}}}
    - {at: connectionLogOptions.cloudwatchLogStream, inputs: {connectionLogOptions: {enabled: false, cloudwatchLogStream: logins}}}
    - {at: clientLoginBannerOptions.bannerText, inputs: {clientLoginBannerOptions: {enabled: false, bannerText: Welcome}}}
    - {at: clientConnectOptions.lambdaFunctionArn, inputs: {clientConnectOptions: {enabled: false, lambdaFunctionArn: "arn:aws:lambda:us-east-1:123456789012:function:AWSClientVPN-gate"}}}
  good:
    - inputs: {connectionLogOptions: {enabled: true, cloudwatchLogGroup: vpn}, clientLoginBannerOptions: {enabled: false, bannerText: ""}}
