title: A repository sets only one of its two secret scanning blocks
effect: phantom-update
types: [github:index/repository:Repository]
versions: ">=5.3"
each: securityAndAnalysis
table:
  - property: secretScanningPushProtection
    when: (has(self.secretScanning) || has(self.advancedSecurity)) && !has(self.secretScanningPushProtection)
  - property: secretScanning
    when: (has(self.secretScanningPushProtection) || has(self.advancedSecurity)) && !has(self.secretScanning)
cause: The provider always stores both blocks, and then plans to remove the one that the program lacks.
cure: Add `{property}` with the `status` that the state holds, or on a new repository with the one that you want.
proof: documented
sources:
  - https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository.go#L1190
examples:
  bad:
    - at: securityAndAnalysis.secretScanningPushProtection
      inputs: {name: site, securityAndAnalysis: {secretScanning: {status: enabled}}}
    - at: securityAndAnalysis.secretScanning
      inputs: {name: site, securityAndAnalysis: {advancedSecurity: {status: enabled}}}
  good:
    - inputs:
        name: site
        securityAndAnalysis: {secretScanning: {status: enabled}, secretScanningPushProtection: {status: disabled}}
