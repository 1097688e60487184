title: A DNS Firewall domain without a final dot is updated again and again
effect: refresh-drift
types: [aws:route53/resolverFirewallDomainList:ResolverFirewallDomainList]
table:
  - {versions: ">=6.51"}
  # These versions save a set as it is read back. Later ones save it as planned, until a refresh.
  - {versions: "<6.51", effect: phantom-update}
each: domains[*]
when: self.matches('[A-Za-z0-9]$')
canonical: self + '.'
cause: Route 53 Resolver stores each domain with a final dot, and the provider compares the two as text.
cure: End the domain with a dot, which means the same.
fix: {safe: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/23543
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/route53resolver/func.resourceFirewallDomainListRead.goindex
examples:
  bad:
    - {at: "domains[1]", inputs: {domains: [example.org., "*.example.com"]}}
    - {at: "domains[0]", version: 6.32.0, inputs: {domains: [example.org]}}
  good:
    - inputs: {domains: [example.com., "*.example.com."]}
