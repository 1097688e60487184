title: An infrastructure application that lists identity providers is updated after each refresh
effect: refresh-drift
types: [cloudflare:index/zeroTrustAccessApplication:ZeroTrustAccessApplication]
versions: ">=6"
each: allowedIdps
when: inputs.type == 'infrastructure' && size(self) > 0
cause: Cloudflare does not return `allowedIdps` for this type of application, so the list is planned again after a refresh.
cure: Remove `allowedIdps`, and limit who can connect in the application's policies.
fix: false
proof: reported
sources: [https://github.com/cloudflare/terraform-provider-cloudflare/issues/6077]
examples:
  bad:
    - {at: allowedIdps, inputs: {type: infrastructure, allowedIdps: [0123abcd]}}
  good:
    - inputs: {type: self_hosted, allowedIdps: [0123abcd]}
