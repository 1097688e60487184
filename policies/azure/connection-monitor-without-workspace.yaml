title: A connection monitor that names no workspace is updated on every run
effect: phantom-update
types: [azure:network/networkConnectionMonitor:NetworkConnectionMonitor]
versions: ">=6"
when: "!has(self.outputWorkspaceResourceIds)"
property: outputWorkspaceResourceIds
cause: Azure gives the monitor a Log Analytics workspace, and the provider plans to remove it.
cure: Name a workspace in `{property}`, the one in the outputs if the monitor is deployed. Or add the property to `ignoreChanges`.
fix: {ignore: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.80.0/internal/services/network/network_connection_monitor_resource_test.go, https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/guides/4.0-upgrade-guide.html.markdown]
examples:
  bad: [{at: outputWorkspaceResourceIds, inputs: {networkWatcherId: watcher}}]
  good:
    - inputs: {networkWatcherId: watcher, outputWorkspaceResourceIds: [workspace]}
    - {version: 5.89.0, inputs: {networkWatcherId: watcher}}
