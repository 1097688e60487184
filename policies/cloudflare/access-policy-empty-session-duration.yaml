title: An Access policy with an empty session duration is updated after each refresh
effect: refresh-drift
types: [cloudflare:index/zeroTrustAccessPolicy:ZeroTrustAccessPolicy]
versions: ">=6"
each: sessionDuration
when: self == ''
ignorable: false
cause: Cloudflare does not return an empty duration, so a refresh stores null and the next run sets it again.
cure: >-
  Write the session duration of the application that uses the policy. Do not leave the property out, since it then
  defaults to `24h`.
fix: false
proof: reported
sources: [https://github.com/cloudflare/terraform-provider-cloudflare/issues/7165, https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_access_policy/normalizations.go]
examples:
  bad:
    - {at: sessionDuration, inputs: {name: staff, decision: allow, sessionDuration: ""}}
  good:
    - inputs: {name: staff, decision: allow, sessionDuration: 8h}
