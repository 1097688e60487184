title: A container group whose init container has a secure variable is replaced on every run
effect: phantom-replace
types: [azure:containerservice/group:Group]
versions: ">=5.2, <5.49"
each: initContainers[*].secureEnvironmentVariables.*
when: self != '' && inputs.containers.all(c, !(key in c.?secureEnvironmentVariables.orValue({})))
cause: Azure does not return the value, and this version looks for it among the ordinary containers, so it stores none.
cure: Upgrade the provider. A deployed group is then replaced one last time.
risks: [replaces-resource]
fix: {upgrade: 5.49.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/22832]
examples:
  bad:
    - at: initContainers[0].secureEnvironmentVariables.TOKEN
      inputs: {initContainers: [{secureEnvironmentVariables: {TOKEN: example}}], containers: [{name: web}]}
  good: [{inputs: {initContainers: [{environmentVariables: {MODE: live}}], containers: [{secureEnvironmentVariables: {TOKEN: example}}]}}]
