title: A Gateway policy that names resolvers but does not resolve is updated after each refresh
effect: refresh-drift
types: [cloudflare:index/zeroTrustGatewayPolicy:ZeroTrustGatewayPolicy]
versions: ">=6"
each: ruleSettings.dnsResolvers
when: inputs.action != 'resolve' && (!empty(self.?ipv4s) || !empty(self.?ipv6s))
cause: Cloudflare stores custom resolvers only for the action `resolve`.
cure: Remove `dnsResolvers`, which has no effect on this policy.
fix: {remove: true}
proof: documented
sources:
  - https://github.com/cloudflare/tf-migrate/blob/7d3df5378803280b1ff5dc9a23b36f5f1ec0c892/e2e/drift-exemptions/zero_trust_gateway_policy.yaml
examples:
  bad:
    - {at: ruleSettings.dnsResolvers, inputs: {action: allow, ruleSettings: {dnsResolvers: {ipv4s: [{ip: 192.0.2.53}]}}}}
  good:
    - inputs: {action: resolve, ruleSettings: {dnsResolvers: {ipv4s: [{ip: 192.0.2.53}]}}}
