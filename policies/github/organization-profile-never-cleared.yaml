title: A field of an organization's profile that the program lacks is planned away on every run
effect: phantom-update
types: [github:index/organizationSettings:OrganizationSettings]
versions: ">=6.10"
compare: "."
when: empty(self[?row.name]) && !empty(output[?row.name])
table:
  - {property: name, values: {name: name}}
  - {property: description, values: {name: description}}
  - {property: company, values: {name: company}}
  - {property: blog, values: {name: blog}}
  - {property: email, values: {name: email}}
  - {property: location, values: {name: location}}
  - {property: twitterUsername, values: {name: twitterUsername}}
cause: >-
  The provider never sends an empty `{property}`, so GitHub keeps the old text and the next run plans to clear it
  again.
cure: Set `{property}` to the text that the organization has, or clear it on GitHub and refresh.
proof: documented
sources:
  - https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_organization_settings.go
examples:
  bad:
    - {at: name, inputs: &bare {billingEmail: billing@example.com}, outputs: {name: Acme}}
    - {at: description, inputs: *bare, outputs: {description: Anvils}}
    - {at: company, inputs: *bare, outputs: {company: Acme}}
    - {at: blog, inputs: *bare, outputs: {blog: "https://example.com"}}
    - {at: email, inputs: *bare, outputs: {email: hello@example.com}}
    - {at: location, inputs: *bare, outputs: {location: Oslo}}
    - {at: twitterUsername, inputs: *bare, outputs: {twitterUsername: acme}}
  good:
    - {inputs: {billingEmail: billing@example.com, name: Acme}, outputs: {company: ""}}
