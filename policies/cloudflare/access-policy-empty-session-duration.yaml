title: An Access policy with an empty session duration is updated after each refresh
effect: refresh-drift
types: [cloudflare:index/zeroTrustAccessPolicy:ZeroTrustAccessPolicy]
versions: ">=6"
compare: sessionDuration
when: self == '' && output == null
ignorable: false
cause: Cloudflare returns no duration for a policy that follows its application, so a refresh stores null and the next run sets it again.
cure: >-
  Write the application's session duration, which then overrides that of every application that uses the policy. Do not
  leave the property out, since it then defaults to `24h`.
fix: false
proof: reported
sources:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/7129
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/7165
  - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_access_policy/normalizations.go
examples:
  bad:
    - {at: sessionDuration, inputs: {name: staff, decision: allow, sessionDuration: ""}, outputs: {sessionDuration: null}}
  good:
    - {inputs: {name: staff, decision: allow, sessionDuration: 8h}, outputs: {}}
    - {inputs: {name: staff, decision: allow, sessionDuration: ""}, outputs: {}}
