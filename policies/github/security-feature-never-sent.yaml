title: A repository's security feature is never sent to GitHub
effect: phantom-update
types: [github:index/repository:Repository]
versions: ">=6.10"
each: securityAndAnalysis.*
when: key in ['codeSecurity', 'secretScanningAiDetection', 'secretScanningNonProviderPatterns'] && !empty(self)
symptom: the repository will be updated on every run, and the feature is never set.
cause: The provider accepts this block, but neither sends nor reads it.
cure: >-
  Remove `{property}`, and `securityAndAnalysis` too if that leaves it empty. Set the feature in GitHub, such as through
  a code security configuration.
fix: {remove: true, safe: true}
proof: documented
sources:
  - https://github.com/integrations/terraform-provider-github/blob/v6.13.0/github/resource_github_repository.go#L553
examples:
  bad:
    - at: securityAndAnalysis.codeSecurity
      inputs: {name: site, securityAndAnalysis: {codeSecurity: {status: enabled}}}
  good:
    - inputs:
        name: site
        securityAndAnalysis: {secretScanning: {status: enabled}, secretScanningPushProtection: {status: enabled}}
