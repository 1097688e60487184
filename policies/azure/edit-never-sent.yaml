effect: missed-diff
severity: medium
proof: documented
when: self != output
ignorable: false
symptom: this edit is planned on every run and never applied.
cause: The provider plans an update for this property, but its update does not send it.
cure: Make the change in Azure and refresh, or put back the deployed value.
table:
  - id: azure-bastion-kerberos-not-updated
    title: A change to a Bastion host's `kerberosEnabled` is never applied
    types: [azure:compute/bastionHost:BastionHost]
    versions: ">=5.76"
    compare: kerberosEnabled
    when: self != (output == true)
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/bastion_host_resource.go#L349-L439"]
    examples:
      bad: [{at: kerberosEnabled, inputs: {kerberosEnabled: true}, outputs: {kerberosEnabled: false}}]
      good: [{inputs: {kerberosEnabled: false}, outputs: {dnsName: bastion.example.com}}]
  - id: azure-maps-identity-not-updated
    title: A change to a Maps account's identity is never applied
    types: [azure:maps/account:Account]
    versions: ">=5.81"
    compare: identity
    when: &identity has(self.type) && (empty(output) || self.type != output.type)
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/maps/maps_account_resource.go#L208-L263"]
    examples:
      bad: [{at: identity, inputs: {identity: {type: SystemAssigned}}, outputs: {identity: null}}]
      good: [{inputs: {identity: {type: SystemAssigned}}, outputs: {identity: {type: SystemAssigned, principalId: "1"}}}]
  - id: azure-synapse-identity-not-updated
    title: A change to a Synapse workspace's identity is never applied
    types: [azure:synapse/workspace:Workspace]
    versions: ">=5.33"
    compare: identity
    when: *identity
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/synapse/synapse_workspace_resource.go#L483-L553"]
    examples:
      bad: [{at: identity, inputs: {identity: {type: "SystemAssigned, UserAssigned"}}, outputs: {identity: {type: SystemAssigned}}}]
      good: [{inputs: {identity: {type: SystemAssigned}}, outputs: {identity: {type: SystemAssigned, principalId: "1"}}}]
  - id: azure-webhook-runbook-not-updated
    title: A change to an Automation webhook's runbook is never applied
    types: [azure:automation/webhook:Webhook]
    versions: ">=6.36"
    compare: runbookName
    when: &text self.lowerAscii() != output.lowerAscii()
    cure: Replace the webhook, which gives it a new URL, or put back the deployed value.
    risks: [replaces-resource]
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/automation/automation_webhook_resource.go#L174-L219"]
    examples:
      bad: [{at: runbookName, inputs: {runbookName: stop}, outputs: {runbookName: start}}]
      good: [{inputs: {runbookName: stop}, outputs: {enabled: true}}]
  - id: azure-source-control-url-not-updated
    title: A change to an Automation source control's repository is never applied
    types: [azure:automation/sourceControl:SourceControl]
    versions: ">=5.44"
    compare: repositoryUrl
    when: *text
    cure: Replace the source control, or put back the deployed value.
    risks: [replaces-resource]
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/automation/automation_source_control_resource.go#L264-L324"]
    examples:
      bad: [{at: repositoryUrl, inputs: {repositoryUrl: "https://example.com/b.git"}, outputs: {repositoryUrl: "https://example.com/a.git"}}]
      good: [{inputs: {repositoryUrl: "https://example.com/a.git"}, outputs: {branch: main}}]
  - id: azure-service-plan-environment-not-updated
    title: A move of a service plan to another App Service Environment is never applied
    types: [azure:appservice/servicePlan:ServicePlan]
    versions: ">=5"
    compare: appServiceEnvironmentId
    when: self != '' && (empty(output) || self.lowerAscii() != output.lowerAscii())
    cure: Declare a new plan in that environment and deploy the apps to it, or put back the deployed value.
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/service_plan_resource.go#L292-L357"]
    examples:
      bad: [{at: appServiceEnvironmentId, inputs: {appServiceEnvironmentId: west}, outputs: {appServiceEnvironmentId: east}}]
      good: [{inputs: {appServiceEnvironmentId: east}, outputs: {kind: linux}}]
  - id: azure-cosmos-zone-redundancy-not-planned
    title: A change to a Cosmos DB region's `zoneRedundant` is never planned
    types: [azure:cosmosdb/account:Account]
    versions: ">=5, <6.39"
    severity: high
    compare: geoLocations
    when: >-
      self.exists(a, output.exists(b, a.location.lowerAscii().replace(' ', '') == b.location
      && a.failoverPriority == b.failoverPriority && a.?zoneRedundant.orValue(false) != b.zoneRedundant))
    symptom: a region's `zoneRedundant` differs from what is deployed, and no update is planned.
    cause: This version tells regions apart by location and priority alone.
    cure: >-
      Put back the deployed value, since Azure cannot change it in place. To change it, remove the region and add it
      again by Azure's own steps, while another region serves the account.
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/32620, https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.80.0/website/docs/r/cosmosdb_account.html.markdown]
    examples:
      bad:
        - at: geoLocations
          inputs: {geoLocations: [{location: West Europe, failoverPriority: 0, zoneRedundant: true}]}
          outputs: {geoLocations: [{location: westeurope, failoverPriority: 0, zoneRedundant: false}]}
      good: [{inputs: {geoLocations: [{location: westeurope, failoverPriority: 0, zoneRedundant: true}]}, outputs: {endpoint: shop.example.com}}]
