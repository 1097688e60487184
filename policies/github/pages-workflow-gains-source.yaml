title: A Pages site that a workflow builds is stored with a source
effect: phantom-update
types: [github:index/repository:Repository]
versions: ">=5.11, <6.8"
each: pages
when: self.buildType == 'workflow' && !has(self.source)
property: source
cause: These releases store a source for every build type, and then plan to remove it.
cure: Upgrade to 6.8.0 or later.
fix: {upgrade: 6.8.0}
proof: documented
sources:
  - https://github.com/integrations/terraform-provider-github/blob/v6.6.0/github/resource_github_repository.go#L965
  - https://github.com/integrations/terraform-provider-github/pull/2501
examples:
  bad:
    - at: pages.source
      inputs: {name: site, pages: {buildType: workflow}}
  good:
    - version: "6.8.0"
      inputs: {name: site, pages: {buildType: workflow}}
