title: A cluster plans to remove the addresses that AKS added to `noProxies`
effect: refresh-drift
types: [azure:containerservice/kubernetesCluster:KubernetesCluster]
compare: httpProxyConfig
when: output.noProxies.exists(host, !(host in items(self.?noProxies))) && !hasUnknown(self)
property: noProxies
cause: AKS adds addresses of its own to the list, and the provider reads them into the state.
cure: Add `{property}` to `ignoreChanges`, and take it out again to edit the list.
fix: {ignore: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/kubernetes_cluster.html.markdown, https://github.com/hashicorp/terraform-provider-azurerm/commit/811742e1bf6157c4e6febceceb95b90fd402aa75]
table:
  - versions: ">=5.88"
  - {versions: ">=5.44, <5.88", effect: phantom-update}
  - versions: ">=5, <5.44"
    effect: phantom-replace
    cure: Add `{property}` to `ignoreChanges`. In this version, any change to the list replaces the cluster.
examples:
  bad:
    - at: httpProxyConfig.noProxies
      inputs: &written {httpProxyConfig: {noProxies: [example.com]}}
      outputs: &extended {httpProxyConfig: {noProxies: [example.com, 10.0.0.0/16]}}
    - {at: httpProxyConfig.noProxies, version: 5.60.0, inputs: *written, outputs: *extended}
    - {at: httpProxyConfig.noProxies, version: 5.43.0, inputs: *written, outputs: *extended}
  good:
    - inputs: {httpProxyConfig: {noProxies: [example.com, 10.0.0.0/16]}}
      outputs: {httpProxyConfig: {noProxies: [10.0.0.0/16, example.com]}}
    - note: Until a refresh, the state holds the program's list.
      inputs: {httpProxyConfig: {noProxies: [example.com]}}
      outputs: {}
