title: A priority log stream without `filters` is updated on every run
effect: phantom-update
types: [auth0:index/logStream:LogStream]
versions: ">=3.15, <3.23"
when: self.isPriority == true && !has(self.filters)
property: filters
cause: Auth0 gives a priority stream a filter for security events, and these releases plan to remove it.
cure: Upgrade to 3.23.0 or later.
fix: {upgrade: 3.23.0}
proof: reported
sources:
  - https://github.com/auth0/terraform-provider-auth0/issues/1296
  - https://github.com/auth0/terraform-provider-auth0/commit/d86caa13ad0a13382bf91df6481c5410febca9e3
examples:
  bad:
    - at: filters
      inputs: {name: audit, type: http, isPriority: true}
  good:
    - inputs: {name: audit, type: http, isPriority: false}
    - version: 3.23.0
      inputs: {name: audit, type: http, isPriority: true}
