title: An HTTP or HTTPS health check without `port` is updated on every run
family: filled-in
types: [aws:route53/healthCheck:HealthCheck]
path: port
always: true
table:
  - value: 80
    when: self.type.upperAscii() in ['HTTP', 'HTTP_STR_MATCH']
    given: {type: HTTP, fqdn: example.com, requestInterval: 30}
  - value: 443
    when: self.type.upperAscii() in ['HTTPS', 'HTTPS_STR_MATCH']
    given: {type: HTTPS, fqdn: example.com, requestInterval: 30}
cause: Route 53 fills in the protocol's usual port, and the provider plans to clear it.
cure: Set `port` to 80 for HTTP or 443 for HTTPS, which are the defaults.
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/23512, https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/derived-defaults.ts]
