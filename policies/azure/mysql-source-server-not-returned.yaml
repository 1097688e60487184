title: A MySQL flexible server that was restored or promoted is replaced on every run
effect: phantom-replace
types: [azure:mysql/flexibleServer:FlexibleServer]
versions: ">=6.5"
property: sourceServerId
cause: Azure does not name the source of a restored or promoted server. The provider stores none, and setting it again replaces the server, with the loss of its data.
cure: Add `{property}` to `ignoreChanges`.
fix: {ignore: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.80.0/internal/services/mysql/mysql_flexible_server_resource_test.go, https://github.com/hashicorp/terraform-provider-azurerm/pull/27442, https://github.com/hashicorp/terraform-provider-azurerm/pull/28882]
# A deployed server may still hold its source in the state.
table:
  - when: has(self.sourceServerId) && self.createMode == 'PointInTimeRestore' && !resource.?exists.orValue(false)
  - {compare: ., when: "self.sourceServerId != '' && self.createMode in ['PointInTimeRestore', 'Replica'] && empty(output.?sourceServerId)"}
examples:
  bad:
    - {at: sourceServerId, inputs: {createMode: PointInTimeRestore, sourceServerId: source}}
    - {at: sourceServerId, inputs: {createMode: Replica, replicationRole: None, sourceServerId: source}, outputs: {sourceServerId: ""}}
  good:
    - inputs: {createMode: Replica, sourceServerId: source}
    - {version: 6.4.0, inputs: {createMode: PointInTimeRestore, sourceServerId: source}}
