title: An infrastructure application that lists identity providers is updated after each refresh
effect: refresh-drift
types: [cloudflare:index/zeroTrustAccessApplication:ZeroTrustAccessApplication]
versions: ">=6"
compare: allowedIdps
when: inputs.type == 'infrastructure' && size(self) > 0 && empty(output)
cause: Cloudflare's answer for this application has no `allowedIdps`, so a refresh erases the list and the next run sets it again.
cure: Remove `allowedIdps`, and limit who can connect in the application's policies.
fix: false
proof: reported
sources: [https://github.com/cloudflare/terraform-provider-cloudflare/issues/6077]
examples:
  bad:
    - {at: allowedIdps, inputs: {type: infrastructure, allowedIdps: [0123abcd]}, outputs: {allowedIdps: null}}
  good:
    - {inputs: {type: infrastructure, allowedIdps: [0123abcd]}, outputs: {}}
    - inputs: {type: self_hosted, allowedIdps: [0123abcd]}
