title: A Pages project with no `deploymentConfigs` is updated after each refresh
effect: refresh-drift
types: [cloudflare:index/pagesProject:PagesProject]
versions: ">=6.2, <6.11"
when: "!has(self.deploymentConfigs)"
property: deploymentConfigs
cause: Cloudflare fills in a compatibility date for both environments, and this version plans to remove it.
cure: Upgrade the provider to 6.12 or later.
fix: {upgrade: 6.12.0}
proof: reported
sources:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/5928
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/6069
  - https://github.com/cloudflare/terraform-provider-cloudflare/pull/6545
examples:
  bad:
    - at: deploymentConfigs
      version: 6.5.0
      inputs: &project {accountId: 0123abcd, name: site, productionBranch: main}
  good:
    - {version: 6.12.0, inputs: *project}
    - {version: 5.49.0, inputs: *project}
