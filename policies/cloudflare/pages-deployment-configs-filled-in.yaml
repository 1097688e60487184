title: A Pages project with no `deploymentConfigs` is updated on every run
effect: phantom-update
types: [cloudflare:index/pagesProject:PagesProject]
versions: ">=5, <5.8"
when: "!has(self.deploymentConfigs)"
property: deploymentConfigs
cause: These releases store Cloudflare's settings for both environments, and then plan to remove them.
cure: Upgrade the provider to 5.8.0 or later.
fix: {upgrade: 5.8.0}
proof: reported
sources:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/2450
  - https://github.com/cloudflare/terraform-provider-cloudflare/commit/45bb086feec375bbb73d05590ea4e3f398c6efa7
examples:
  bad:
    - {at: deploymentConfigs, inputs: &project {accountId: 0123abcd, name: site, productionBranch: main}}
  good:
    - {version: 5.8.0, inputs: *project}
