title: A client's `tokenExchange` is never sent
effect: missed-diff
types: [auth0:index/client:Client]
versions: ">=3.13.0, <3.13.1"
each: tokenExchange
when: "!empty(self)"
symptom: the setting will be reported as applied while Auth0 never gets it.
cause: This release accepts the block, but neither sends it nor reads it back.
cure: Upgrade to 3.13.1 or later and refresh. The next update then allows the exchange.
fix: {upgrade: 3.13.1}
ignorable: false
proof: documented
sources: [https://github.com/auth0/terraform-provider-auth0/commit/8d2a6f32496b91f3cbfd1c1dc44a0da76626f4c6]
examples:
  bad:
    - {at: tokenExchange, inputs: &client {name: app, tokenExchange: {allowAnyProfileOfTypes: [custom_authentication]}}}
  good:
    - {version: 3.13.1, inputs: *client}
