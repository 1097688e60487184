title: A custom user federation keeps only the first value of a setting
effect: refresh-drift
types: [keycloak:index/customUserFederation:CustomUserFederation]
versions: ">=5.1, <6.13"
each: config.*
when: self.contains('##')
cause: These releases split the text at `##`, and send and read back only the first part.
cure: Upgrade to 6.13.0 or later, and refresh. The next update then sends all the values.
fix: {upgrade: 6.13.0}
ignorable: false
proof: documented
sources: [https://github.com/keycloak/terraform-provider-keycloak/commit/3a05af5d221f81ad74364fc7853f66fe6ddac885]
examples:
  bad:
    - {at: config.domains, inputs: {name: legacy, config: {domains: "example.com##example.net"}}}
  good:
    - inputs: {name: legacy, config: {domains: example.com}}
