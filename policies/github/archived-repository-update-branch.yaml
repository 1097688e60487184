title: An archived repository with `allowUpdateBranch` is updated after a refresh
effect: refresh-drift
types: [github:index/repository:Repository]
versions: ">=5.1, <5.15"
each: allowUpdateBranch
when: self == true && inputs.archived == true
cause: GitHub does not return this setting for an archived repository, and these releases store it as false.
cure: Set `allowUpdateBranch` to false while the repository is archived.
fix: {set: "false"}
proof: documented
sources: [https://github.com/integrations/terraform-provider-github/commit/6f934ec7fc13274edc9538887a25e1783f8dae60]
examples:
  bad:
    - {at: allowUpdateBranch, inputs: {name: old, archived: true, allowUpdateBranch: true}}
  good:
    - inputs: {name: app, archived: false, allowUpdateBranch: true}
    - {version: 5.15.0, inputs: {name: old, archived: true, allowUpdateBranch: true}}
