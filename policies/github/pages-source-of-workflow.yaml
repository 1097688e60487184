title: A Pages site that a workflow builds is given a source
effect: phantom-update
types: [github:index/repository:Repository]
versions: ">=6.8"
each: pages.source
when: inputs.pages.buildType == 'workflow' && !empty(self)
cause: The provider stores a source only for the `legacy` build type.
cure: >-
  Remove `pages.source`, since the workflow decides what is published. The provider then names `main` as the source when
  it creates a repository.
fix: {remove: true}
proof: documented
sources:
  - https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository.go#L1142
examples:
  bad:
    - at: pages.source
      inputs: {name: site, pages: {buildType: workflow, source: {branch: main, path: /}}}
  good:
    - inputs: {name: site, pages: {buildType: workflow}}
    - inputs: {name: site, pages: {buildType: legacy, source: {branch: main, path: /}}}
