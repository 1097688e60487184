title: An Identity Platform configuration without `authorizedDomains` is updated on every run
family: filled-in
types: [gcp:identityplatform/config:Config]
versions: '>=6.63, <6.65'
path: authorizedDomains
value: [localhost, shop.firebaseapp.com, shop.web.app]
always: true
cause: The service authorizes default domains of its own, and this provider version plans to remove them.
cure: Upgrade the provider to 6.65.0 or later.
fix: {upgrade: 6.65.0}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/15601
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/95911c1a441ecda94f7ee925e31852a4439ba3f5
