title: A list that Cloudflare sorts is given in another order
effect: refresh-drift
table:
  - types: [cloudflare:index/turnstileWidget:TurnstileWidget]
    versions: ">=6, <6.20"
    each: domains
    canonical: self.sort()
    sources:
      - https://github.com/cloudflare/terraform-provider-cloudflare/issues/7028
      - https://github.com/cloudflare/terraform-provider-cloudflare/pull/7325
  - types: [cloudflare:index/originCaCertificate:OriginCaCertificate]
    versions: ">=6"
    severity: high
    each: hostnames
    canonical: self.sort()
    symptom: the certificate will be replaced after every refresh.
    cause: Cloudflare returns the hostnames sorted, and any difference in this list issues a new certificate.
    cure: >-
      Sort `hostnames` by byte value, which puts wildcards first. Refresh a deployed certificate before the next update,
      or the new order replaces it.
    risks: [replaces-resource]
    sources:
      - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5392
      - https://github.com/cloudflare/terraform-provider-cloudflare/issues/6239
  - types: [cloudflare:index/secretsStoreSecret:SecretsStoreSecret]
    versions: ">=6.18"
    each: scopes
    canonical: self.sort()
    sources:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/docs/resources/secrets_store_secret.md
  - types: [cloudflare:index/loadBalancerPool:LoadBalancerPool]
    versions: ">=6, <6.19"
    each: origins
    when: >-
      self.map(o, o.name) != self.map(o, o.name).sort() && self.map(o, o.name.lowerAscii()) != self.map(o,
      o.name.lowerAscii()).sort()
    cure: Sort the origins by `name`.
    sources:
      - https://github.com/cloudflare/terraform-provider-cloudflare/issues/7179
      - https://github.com/cloudflare/terraform-provider-cloudflare/pull/7209
      - https://github.com/cloudflare/terraform-provider-cloudflare/issues/7028
  - types:
      - cloudflare:index/zeroTrustDeviceCustomProfileLocalDomainFallback:ZeroTrustDeviceCustomProfileLocalDomainFallback
    versions: ">=6, <6.3"
    each: domains
    when: self.map(d, d.suffix) != self.map(d, d.suffix).sort()
    cure: Sort the domains by `suffix`, or upgrade to 6.12.0 or later.
    sources: [https://github.com/cloudflare/terraform-provider-cloudflare/pull/6365]
    examples:
      bad: [{at: domains, inputs: {policyId: office, domains: [{suffix: lan}, {suffix: corp}]}}]
  - types:
      - cloudflare:index/zeroTrustDeviceCustomProfileLocalDomainFallback:ZeroTrustDeviceCustomProfileLocalDomainFallback
    # Version 6.3 does not read the list back.
    versions: ">=6.4, <6.12"
    each: domains
    when: self.map(d, d.suffix) != self.map(d, d.suffix).sort()
    cure: Sort the domains by `suffix`, or upgrade to 6.12.0 or later.
    sources: [https://github.com/cloudflare/terraform-provider-cloudflare/pull/6365]
  - types: [cloudflare:index/ruleset:Ruleset]
    versions: ">=5, <6"
    effect: phantom-update
    each: rules[*].actionParameters.headers
    when: self.map(h, h.name) != self.map(h, h.name).sort()
    cause: The provider stores the headers sorted by name, and compares them by position.
    cure: Sort the headers by `name`, with capitals first.
    sources:
      - https://github.com/cloudflare/terraform-provider-cloudflare/issues/2343
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.51.0/internal/framework/service/rulesets/schema.go
cause: Cloudflare returns this list sorted, and the provider compares it by position.
cure: Sort `{property}` as text.
proof: reported
sources: [https://github.com/cloudflare/terraform-provider-cloudflare/issues/7028]
examples:
  bad:
    - at: domains
      inputs: {name: login, mode: managed, domains: [www.example.com, example.com]}
    - at: hostnames
      type: cloudflare:index/originCaCertificate:OriginCaCertificate
      inputs: {hostnames: [example.com, "*.example.com"], requestType: origin-rsa}
    - at: scopes
      type: cloudflare:index/secretsStoreSecret:SecretsStoreSecret
      version: 6.18.0
      inputs: {name: token, scopes: [workers, access]}
    - at: origins
      type: cloudflare:index/loadBalancerPool:LoadBalancerPool
      version: 6.17.0
      inputs: {name: web, origins: [{name: primary, address: 192.0.2.1}, {name: backup, address: 192.0.2.2}]}
    - at: domains
      type: cloudflare:index/zeroTrustDeviceCustomProfileLocalDomainFallback:ZeroTrustDeviceCustomProfileLocalDomainFallback
      version: 6.10.0
      inputs: {policyId: office, domains: [{suffix: lan}, {suffix: corp}]}
    - at: rules[0].actionParameters.headers
      type: cloudflare:index/ruleset:Ruleset
      version: 5.49.0
      inputs:
        rules:
          - action: rewrite
            actionParameters: {headers: [{name: X-B, operation: remove}, {name: X-A, operation: remove}]}
  good:
    - inputs: {name: login, mode: managed, clearanceLevel: no_clearance, domains: [example.com, www.example.com]}
    - type: cloudflare:index/loadBalancerPool:LoadBalancerPool
      version: 6.17.0
      inputs: {name: web, origins: [{name: backup, address: 192.0.2.2}, {name: primary, address: 192.0.2.1}]}
    - type: cloudflare:index/ruleset:Ruleset
      version: 5.49.0
      inputs:
        rules:
          - action: rewrite
            actionParameters: {headers: [{name: X-A, operation: remove}, {name: X-B, operation: remove}]}
    - type: cloudflare:index/originCaCertificate:OriginCaCertificate
      inputs: {hostnames: ["*.example.com", example.com], requestType: origin-rsa}
