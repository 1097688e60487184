title: A refresh erases the secret of a notification webhook
effect: refresh-drift
cause: Cloudflare never returns the value, and these releases store its absence.
proof: documented
sources: [https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.6.0/internal/services/notification_policy_webhooks/schema.go]
table:
  - types: [cloudflare:index/notificationPolicyWebhooks:NotificationPolicyWebhooks]
    versions: ">=6, <6.5"
    when: has(self.secret)
    property: secret
    cure: Upgrade the provider to 6.5.0 or later.
    fix: {upgrade: 6.5.0}
    examples:
      bad: [{at: secret, inputs: {name: alerts, url: "https://example.com/hook", secret: example}}]
      good: [{inputs: {name: alerts, url: "https://example.com/hook"}}]
  - id: cloudflare-identity-provider-secret-erased
    title: A refresh erases the client secret of an identity provider
    types: [cloudflare:index/zeroTrustAccessIdentityProvider:ZeroTrustAccessIdentityProvider]
    versions: ">=6, <6.4"
    when: has(self.config.clientSecret)
    property: config.clientSecret
    cure: Upgrade the provider to 6.5.0 or later.
    fix: {upgrade: 6.5.0}
    sources: [https://github.com/cloudflare/terraform-provider-cloudflare/commit/1aa2866920acb7b4fa5a00dfc403dbe7a381e729, https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.8.2/internal/services/zero_trust_access_identity_provider/normalizations.go]
    examples:
      bad: [{at: config.clientSecret, inputs: {type: github, config: {clientId: app, clientSecret: example}}}]
      good: [{inputs: {type: onetimepin, config: {}}}]
  - id: cloudflare-tunnel-secret-erased
    title: A refresh erases the secret of a tunnel
    types: [cloudflare:index/zeroTrustTunnelCloudflared:ZeroTrustTunnelCloudflared]
    versions: ">=6, <6.1"
    when: has(self.tunnelSecret)
    property: tunnelSecret
    cure: Upgrade the provider to 6.3.0 or later.
    fix: {upgrade: 6.3.0}
    sources: [https://github.com/cloudflare/terraform-provider-cloudflare/pull/5432]
    examples:
      bad: [{at: tunnelSecret, inputs: {name: office, tunnelSecret: example}}]
      good: [{inputs: {name: office}}]
  - id: cloudflare-origin-certificate-request-erased
    title: An origin certificate is replaced after each refresh, which erases its request
    types: [cloudflare:index/originCaCertificate:OriginCaCertificate]
    versions: ">=6, <6.1"
    when: has(self.csr)
    property: csr
    severity: high
    symptom: the certificate will be revoked and issued again after every refresh.
    cure: >-
      Upgrade the provider to 6.1.0 or later before the next refresh. If a refresh has already erased the request, the
      next update can still revoke and replace the certificate, unless `csr` is in `ignoreChanges`.
    risks: [replaces-resource]
    fix: {upgrade: 6.1.0}
    proof: reported
    sources: [https://github.com/cloudflare/terraform-provider-cloudflare/issues/5392, https://github.com/cloudflare/terraform-provider-cloudflare/commit/1e6d072f0c1f8313c679c81d5ccade0a983a7990]
    examples:
      bad: [{at: csr, inputs: {csr: REQUEST, hostnames: [example.com]}}]
      good: [{version: 6.1.0, inputs: {csr: REQUEST, hostnames: [example.com]}}]
