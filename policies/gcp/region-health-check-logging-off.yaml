title: A regional health check with logging turned off is updated on every run
effect: phantom-update
types: [gcp:compute/regionHealthCheck:RegionHealthCheck]
versions: "<6.3"
each: logConfig
when: "!isSet(self.?enable)"
cause: The API returns no block while logging is off, and this provider version plans to add it.
cure: Upgrade the provider to 6.3.0 or later.
fix: {upgrade: 6.3.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/ef1dfb08338bf8168536542389ffd8d0942e0480
examples:
  bad:
    - at: logConfig
      inputs: {logConfig: {enable: false}}
  good:
    - inputs: {logConfig: {enable: true}}
