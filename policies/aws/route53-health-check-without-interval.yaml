title: A health check without `requestInterval` is replaced on every run
family: filled-in
effect: phantom-replace
types: [aws:route53/healthCheck:HealthCheck]
path: requestInterval
value: 30
always: true
when: self.type.upperAscii() in ['HTTP', 'HTTPS', 'HTTP_STR_MATCH', 'HTTPS_STR_MATCH', 'TCP']
given: {type: HTTPS, fqdn: example.com, port: 443}
cause: Route 53 checks an endpoint every 30 seconds by default. The provider plans to clear the figure, which cannot be changed in place.
cure: Set `requestInterval` to 30, which is the default.
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/23514, https://github.com/hashicorp/terraform-provider-aws/issues/1645]
