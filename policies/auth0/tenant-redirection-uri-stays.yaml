title: A tenant's `defaultRedirectionUri` is not cleared
effect: phantom-update
types: [auth0:index/tenant:Tenant]
compare: "."
property: defaultRedirectionUri
proof: documented
sources:
  - https://github.com/auth0/terraform-provider-auth0/commit/8167ec70f2c419d131d90175045c8aae9f648d85
  - https://github.com/auth0/terraform-provider-auth0/blob/v1.55.0/internal/auth0/tenant/expand.go#L19
table:
  - versions: ">=3.48"
    when: "!has(self.defaultRedirectionUri) && !empty(output.?defaultRedirectionUri)"
    cause: The tenant has a URI that the program lacks. The provider plans to remove it, but sends no value for it.
    cure: Set `defaultRedirectionUri` to the stored URI to keep it, or to an empty string to clear it.
  - versions: ">=3, <3.48"
    effect: missed-diff
    when: self.defaultRedirectionUri == '' && !empty(output.?defaultRedirectionUri)
    symptom: the program clears this, but nothing is planned and the old URI stays in force.
    cause: These releases take an empty string as a wish to keep the stored URI.
    cure: Upgrade to 3.48.0 or later. The next update then clears the URI.
    fix: {upgrade: 3.48.0}
examples:
  bad:
    - at: defaultRedirectionUri
      version: 3.49.0
      inputs: {friendlyName: Shop}
      outputs: {defaultRedirectionUri: https://example.com/login}
    - at: defaultRedirectionUri
      version: 3.47.0
      inputs: {friendlyName: Shop, defaultRedirectionUri: ""}
      outputs: {defaultRedirectionUri: https://example.com/login}
  good:
    - version: 3.49.0
      inputs: {friendlyName: Shop}
      outputs: {defaultRedirectionUri: ""}
