title: A certificate with the default scope is replaced on every run
effect: phantom-replace
types: [gcp:certificatemanager/certificate:Certificate]
versions: <6.28
each: scope
when: self == 'DEFAULT'
cause: The API leaves the default scope out of its answer, and a scope cannot be changed in place.
cure: Upgrade the provider to 6.28.0 or later.
fix: {upgrade: 6.28.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/a20f19519e1e033b08463d40926176911e6c4f29]
examples:
  bad:
    - at: scope
      inputs: {scope: DEFAULT}
  good:
    - inputs: {scope: EDGE_CACHE}
