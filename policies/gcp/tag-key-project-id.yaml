title: A tag key whose parent is a project id is replaced on every run
effect: phantom-replace
types: [gcp:tags/tagKey:TagKey]
versions: "<6.59"
each: parent
when: "self.matches('^projects/[a-z]')"
cause: The API returns the project number, and this provider version compares the text.
cure: Upgrade the provider to 6.59.0 or later.
fix: {upgrade: 6.59.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/2e550eaedd416797856191f40cdb11d4a8b512b2
examples:
  bad:
    - at: parent
      inputs: {parent: projects/shop, shortName: stage}
  good:
    - inputs: {parent: projects/123456789012, shortName: stage}
