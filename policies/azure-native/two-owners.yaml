effect: refresh-drift
proof: reported
table:
  - id: azure-native-namespace-beside-network-rules
    title: A network rule set opens a namespace that turns off public access
    types: ["azure-native:servicebus*:Namespace"]
    versions: ">=2"
    severity: high
    each: publicNetworkAccess
    when: self == 'Disabled'
    ignorable: false
    rival:
      types: ["azure-native:servicebus*:NamespaceNetworkRuleSet"]
      when: self.publicNetworkAccess == 'Enabled'
      join: [{refers: namespaceName, by: [namespaceName, name]}]
    cause: &shared The two hold one setting, so the rule set's `Enabled`, which most SDK releases fill in, turns public access on. Only a refresh shows it.
    cure: &closed Set `publicNetworkAccess` to `Disabled` on the rule set too. That cuts off any client that still uses the public endpoint.
    sources:
      - https://github.com/pulumi/pulumi-azure-native/blob/2f9ab3f9aadd8bdc78b58e7513a993006826f33e/provider/pkg/gen/replacement.go
    proof: documented
    examples:
      bad:
        - at: publicNetworkAccess
          type: azure-native:servicebus:Namespace
          inputs: {namespaceName: bus, publicNetworkAccess: Disabled}
          others: [{name: rules, type: azure-native:servicebus:NamespaceNetworkRuleSet, inputs: {namespaceName: "${subject.name}", publicNetworkAccess: Enabled}}]
      good:
        - type: azure-native:servicebus:Namespace
          inputs: {namespaceName: bus, publicNetworkAccess: Disabled}
          others: [{name: rules, type: azure-native:servicebus:NamespaceNetworkRuleSet, inputs: {namespaceName: "${subject.name}", publicNetworkAccess: Disabled}}]
  - id: azure-native-namespace-beside-network-rules
    types: ["azure-native:eventhub*:Namespace"]
    versions: ">=2"
    severity: high
    each: publicNetworkAccess
    when: self == 'Disabled'
    ignorable: false
    rival:
      types: ["azure-native:eventhub*:NamespaceNetworkRuleSet"]
      when: self.publicNetworkAccess == 'Enabled'
      join: [{refers: namespaceName, by: [namespaceName, name]}]
    cause: *shared
    cure: *closed
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/eventhub/eventhub_namespace_resource.go#L373-L375", https://github.com/pulumi/pulumi-azure-native/blob/v3.29.0/sdk/python/pulumi_azure_native/eventhub/namespace_network_rule_set.py]
    proof: documented
    examples:
      bad:
        - at: publicNetworkAccess
          type: azure-native:eventhub:Namespace
          inputs: {namespaceName: hub, publicNetworkAccess: Disabled}
          others: [{name: rules, type: azure-native:eventhub:NamespaceNetworkRuleSet, inputs: {namespaceName: "${subject.name}", publicNetworkAccess: Enabled}}]
  - id: azure-native-sql-server-beside-administrator
    title: A SQL server plans to undo the administrator that another resource set
    types: ["azure-native:sql*:Server"]
    versions: ">=2"
    severity: high
    each: administrators
    rival:
      types: ["azure-native:sql*:ServerAzureADAdministrator"]
      join: [{refers: serverName, by: [serverName, name]}]
      pair: self.sid.lowerAscii() != rival.sid.lowerAscii()
    cause: A refresh copies the other administrator into the server's inputs, and a change to `administrators` can replace the server.
    cure: >-
      Add `administrators` to the server's `ignoreChanges`. That also hides later edits to it, even one that turns on
      `azureADOnlyAuthentication`.
    fix: {ignore: true}
    sources: [https://github.com/pulumi/pulumi-azure-native/issues/4096, https://github.com/pulumi/pulumi-azure-native/blob/5c4a0fc7193e10848575c98827a0cd2b0fa35697/provider/pkg/provider/provider.go]
    examples:
      bad:
        - at: administrators
          type: azure-native:sql:Server
          inputs: {serverName: db, administrators: {sid: one}}
          others: &admin [{name: admin, type: azure-native:sql:ServerAzureADAdministrator, inputs: {serverName: "${subject.name}", sid: two}}]
      good: [{type: azure-native:sql:Server, inputs: {serverName: db, administrators: {sid: two}}, others: *admin}]
  - id: azure-native-workspace-beside-outbound-rule
    title: A machine learning workspace removes the outbound rules of standalone resources
    types: ["azure-native:machinelearningservices*:Workspace"]
    versions: ">=2, <2.38"
    each: managedNetwork
    property: outboundRules
    rival:
      types: ["azure-native:machinelearningservices*:ManagedNetworkSettingsRule"]
      join: [{refers: workspaceName, by: [workspaceName, name]}]
      pair: "empty(self.?outboundRules) || !(rival.ruleName in self.outboundRules)"
    cause: A refresh copies the rule into the workspace's inputs, and the next update clears it.
    cure: Declare the rules in `{property}` only, and drop the standalone ones with `pulumi state delete`.
    sources: [https://github.com/pulumi/pulumi-azure-native/issues/3225]
    examples:
      bad:
        - at: managedNetwork.outboundRules
          type: azure-native:machinelearningservices:Workspace
          inputs: {workspaceName: ml, managedNetwork: {isolationMode: AllowOnlyApprovedOutbound}}
          others: [{name: rule, type: azure-native:machinelearningservices:ManagedNetworkSettingsRule, inputs: {workspaceName: "${subject.name}"}}]
      good: [{type: azure-native:machinelearningservices:Workspace, inputs: {workspaceName: ml, managedNetwork: {isolationMode: AllowOnlyApprovedOutbound}}}]
