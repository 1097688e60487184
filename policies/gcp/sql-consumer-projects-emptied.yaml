title: Emptying an instance's allowed consumer projects is never applied
effect: missed-diff
types: [gcp:sql/databaseInstance:DatabaseInstance]
versions: <9.33
compare: settings.ipConfiguration.pscConfigs[*]
when: empty(self.?allowedConsumerProjects) && !empty(output.?allowedConsumerProjects)
property: allowedConsumerProjects
symptom: the old projects can still connect, and no update will remove them.
cause: This provider version leaves an empty list out of its request, and the API keeps the old one.
cure: Upgrade the provider to 9.33.0 or later, and the next update cuts those projects off. List any that must stay.
fix: {upgrade: 9.33.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/05cdee87730acbc1f782a185d899ba74f7ca7d12]
examples:
  bad:
    - at: settings.ipConfiguration.pscConfigs[0].allowedConsumerProjects
      inputs: {settings: {ipConfiguration: {pscConfigs: [{pscEnabled: true, allowedConsumerProjects: []}]}}}
      outputs: {settings: {ipConfiguration: {pscConfigs: [{pscEnabled: true, allowedConsumerProjects: [shop]}]}}}
  good:
    - inputs: {settings: {ipConfiguration: {pscConfigs: [{pscEnabled: true, allowedConsumerProjects: [shop]}]}}}
      outputs: {}
