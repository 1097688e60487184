title: A subnet delegation whose `actions` are not Azure's is updated again and again
effect: phantom-update
types: [azure:network/subnet:Subnet]
versions: ">=3"
property: actions
cause: Azure decides the actions of each service and ignores what is sent, but the provider compares them.
cure: List exactly the actions that Azure returns for the service, or add `{property}` to `ignoreChanges`.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/5975
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/19521
  - https://github.com/hashicorp/terraform-provider-azurerm/issues/33481
table:
  - each: delegations[*].serviceDelegation
    when: >-
      self.name in ['Microsoft.Web/serverFarms', 'Microsoft.ContainerInstance/containerGroups']
      && empty(self.?actions)
    cure: &web 'Set `actions: ["Microsoft.Network/virtualNetworks/subnets/action"]`.'
  # From 5.88 on, a set that the program gives is saved as it was planned, until a refresh reads it.
  - each: delegations[*].serviceDelegation
    versions: ">=5.88"
    effect: refresh-drift
    when: &other >-
      self.name in ['Microsoft.Web/serverFarms', 'Microsoft.ContainerInstance/containerGroups']
      && !empty(self.?actions) && self.actions != ['Microsoft.Network/virtualNetworks/subnets/action']
      && !hasUnknown(self)
    cure: *web
  - each: delegations[*].serviceDelegation
    versions: ">=3, <5.88"
    when: *other
    cure: *web
    examples:
      bad:
        - at: delegations[0].serviceDelegation.actions
          inputs: {delegations: [{serviceDelegation: {name: Microsoft.Web/serverFarms, actions: [Microsoft.Network/virtualNetworks/subnets/join/action]}}]}
  - each: delegations[*].serviceDelegation
    when: >-
      empty(self.?actions) && self.name in ['Microsoft.App/environments', 'Microsoft.Databricks/workspaces',
      'Microsoft.DBforMySQL/flexibleServers', 'Microsoft.DBforPostgreSQL/flexibleServers', 'Microsoft.Netapp/volumes',
      'Microsoft.Network/dnsResolvers', 'Microsoft.Sql/managedInstances']
  - compare: delegations[*].serviceDelegation
    when: self.name == output.name && empty(self.?actions) && !empty(output.?actions)
  - compare: delegations[*].serviceDelegation
    versions: ">=5.88"
    effect: refresh-drift
    when: &differ >-
      self.name == output.name && !empty(self.?actions)
      && (items(self.?actions).exists(a, !(a in items(output.?actions)))
      || items(output.?actions).exists(a, !(a in items(self.?actions))))
  - compare: delegations[*].serviceDelegation
    versions: ">=3, <5.88"
    when: *differ
    examples:
      bad:
        - at: delegations[0].serviceDelegation.actions
          inputs: {delegations: [{serviceDelegation: {name: Microsoft.Batch/batchAccounts, actions: [Microsoft.Network/virtualNetworks/subnets/join/action]}}]}
          outputs: {delegations: [{serviceDelegation: {name: Microsoft.Batch/batchAccounts, actions: [Microsoft.Network/virtualNetworks/subnets/action]}}]}
examples:
  bad:
    - at: delegations[0].serviceDelegation.actions
      inputs: {delegations: [{name: db, serviceDelegation: {name: Microsoft.DBforPostgreSQL/flexibleServers}}]}
    - at: delegations[0].serviceDelegation.actions
      inputs:
        delegations:
          - name: web
            serviceDelegation:
              name: Microsoft.Web/serverFarms
              actions: [Microsoft.Network/virtualNetworks/subnets/join/action]
    - at: delegations[0].serviceDelegation.actions
      inputs: {delegations: [{name: batch, serviceDelegation: {name: Microsoft.Batch/batchAccounts}}]}
      outputs:
        delegations:
          - name: batch
            serviceDelegation:
              name: Microsoft.Batch/batchAccounts
              actions: [Microsoft.Network/virtualNetworks/subnets/action]
    - at: delegations[0].serviceDelegation.actions
      inputs:
        delegations:
          - name: batch
            serviceDelegation:
              name: Microsoft.Batch/batchAccounts
              actions: [Microsoft.Network/virtualNetworks/subnets/join/action]
      outputs:
        delegations:
          - name: batch
            serviceDelegation:
              name: Microsoft.Batch/batchAccounts
              actions: [Microsoft.Network/virtualNetworks/subnets/action]
    - at: delegations[0].serviceDelegation.actions
      inputs: {delegations: [{name: web, serviceDelegation: {name: Microsoft.Web/serverFarms}}]}
  good:
    - inputs:
        delegations:
          - name: web
            serviceDelegation:
              name: Microsoft.Web/serverFarms
              actions: [Microsoft.Network/virtualNetworks/subnets/action]
      outputs: {addressPrefixes: [10.0.1.0/24]}
    - inputs: {addressPrefixes: [10.0.1.0/24]}
