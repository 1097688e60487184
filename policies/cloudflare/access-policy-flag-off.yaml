title: An Access policy that turns a requirement off is updated after each refresh
effect: refresh-drift
types: [cloudflare:index/zeroTrustAccessPolicy:ZeroTrustAccessPolicy]
versions: ">=6.1, <6.5"
each: "*"
when: key in ['approvalRequired', 'isolationRequired', 'purposeJustificationRequired'] && self == false
cause: Cloudflare leaves these flags out when they are `false`, so a refresh stores null and the next run sets them again.
cure: Leave `{property}` out, or upgrade the provider to 6.5.0 or later.
fix: {upgrade: 6.5.0}
proof: reported
sources: [https://github.com/cloudflare/terraform-provider-cloudflare/issues/5495, https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.8.2/internal/services/zero_trust_access_policy/normalizations.go]
examples:
  bad:
    - {at: approvalRequired, inputs: {name: staff, decision: allow, approvalRequired: false}}
  good:
    - inputs: {name: staff, decision: allow, approvalRequired: true}
    - {version: 6.5.0, inputs: {name: staff, decision: allow, approvalRequired: false}}
