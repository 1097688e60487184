title: A flow's vault connection is updated on every run, because its setup is never returned
effect: phantom-update
types: [auth0:index/flowVaultConnection:FlowVaultConnection]
versions: ">=3.8, <3.10.2"
when: "!empty(self.?setup)"
property: setup
cause: Auth0 does not return the credentials, and these releases store their absence.
cure: Upgrade the provider to 3.10.2 or later, and remove `ready` if the program sets it.
fix: {upgrade: 3.10.2}
proof: reported
sources: [https://github.com/auth0/terraform-provider-auth0/issues/1098, https://github.com/auth0/terraform-provider-auth0/commit/fa6b9bd2a60771302dbec0aa7ebe9baf445a86dc]
examples:
  bad:
    - {at: setup, inputs: {name: api, appId: HTTP, setup: {type: BEARER, token: example}}}
  good:
    - inputs: {name: api, appId: HTTP}
