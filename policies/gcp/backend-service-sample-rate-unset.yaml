title: A backend service that logs without a `sampleRate` is updated on every run
family: filled-in
types:
  - gcp:compute/backendService:BackendService
  - gcp:compute/regionBackendService:RegionBackendService
versions: <6.57
path: logConfig.sampleRate
value: 1
always: true
when: self.enable == true
given: {logConfig: {enable: true}}
cure: Upgrade the provider to 6.57.0 or later.
fix: {upgrade: 6.57.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/149da55a9dba04d1628a4363578a80d6ce59ac4b
  - https://github.com/pulumi/pulumi/issues/7266
examples:
  good:
    - inputs: {logConfig: {enable: false}}
