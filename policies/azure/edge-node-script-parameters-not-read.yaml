title: The script parameters of an HDInsight edge node are added again on every run
effect: phantom-update
types: [azure:hdinsight/hadoopCluster:HadoopCluster]
versions: ">=5.15, <5.59"
each: roles.edgeNode.installScriptActions[*].parameters
when: self != ''
cause: Azure does not return the parameters, and this version stores none.
cure: >-
  Upgrade the provider, and keep to one install script, since later versions still misread several. One more update
  then stores the parameters, and like each earlier one it deletes and recreates the edge nodes.
fix: {upgrade: 5.59.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/23971]
examples:
  bad: [{at: "roles.edgeNode.installScriptActions[0].parameters", inputs: {roles: {edgeNode: {installScriptActions: [{name: setup, parameters: --quiet}]}}}}]
  good: [{inputs: {roles: {edgeNode: {installScriptActions: [{name: setup}]}}}}]
