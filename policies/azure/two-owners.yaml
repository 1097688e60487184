family: two-owners
proof: documented
versions: ">=5"
cure: >-
  Declare them all in `{property}`, and drop the standalone ones with `pulumi state delete` so that they stay in Azure.
  Or leave it out and import its entries as standalone resources, on 5.82 or later, since an older version's update can remove them.
table:
  - id: azure-management-group-beside-association
    types: [azure:management/group:Group]
    path: subscriptionIds
    rival:
      types: [azure:management/groupSubscriptionAssociation:GroupSubscriptionAssociation]
      join: [{refers: managementGroupId}]
      pair: unknown(rival.subscriptionId) || self.all(id, !rival.subscriptionId.endsWith(id))
      given: {subscriptionId: /subscriptions/two}
    cure: &stale >-
      List them all in `{property}`, and drop the associations with `pulumi state delete` so that they stay in Azure.
      Or leave it out, import its entries as associations, and refresh before each update, which removes what the state lacks.
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/management_group_subscription_association.html.markdown]
  - id: azure-hub-route-table-beside-route
    types: [azure:network/virtualHubRouteTable:VirtualHubRouteTable]
    path: routes
    value: [{name: internet}]
    rival: {types: [azure:network/virtualHubRouteTableRoute:VirtualHubRouteTableRoute], join: [{refers: routeTableId}]}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/virtual_hub_route_table.html.markdown]
  - id: azure-runbook-beside-job-schedule
    types: [azure:automation/runBook:RunBook]
    path: jobSchedules
    value: [{scheduleName: nightly}]
    rival: {types: [azure:automation/jobSchedule:JobSchedule], join: [{refers: runbookName}, {same: automationAccountName}]}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/automation_job_schedule.html.markdown]
  - id: azure-scale-set-beside-extension
    types:
      - azure:compute/linuxVirtualMachineScaleSet:LinuxVirtualMachineScaleSet
      - azure:compute/windowsVirtualMachineScaleSet:WindowsVirtualMachineScaleSet
    path: extensions
    value: [{name: health}]
    rival:
      types: [azure:compute/virtualMachineScaleSetExtension:VirtualMachineScaleSetExtension]
      join: [{refers: virtualMachineScaleSetId}]
    cure: Declare them all in `extensions`, and drop the standalone ones from the program and with `pulumi state delete` so that they stay in Azure.
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/compute/virtual_machine_scale_set.go#L2138-L2163"]
  - id: azure-scaling-plan-beside-association
    types: [azure:desktopvirtualization/scalingPlan:ScalingPlan]
    versions: ">=6"
    path: hostPools
    value: [{hostpoolId: one, scalingPlanEnabled: true}]
    rival:
      types: [azure:desktopvirtualization/scalingPlanHostPoolAssociation:ScalingPlanHostPoolAssociation]
      join: [{refers: scalingPlanId}]
    cure: *stale
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/desktopvirtualization/virtual_desktop_scaling_plan_resource.go#L360"]
  - id: azure-account-beside-static-website
    types: [azure:storage/account:Account]
    versions: ">=6.9, <7"
    path: staticWebsite
    value: {indexDocument: index.html}
    rival:
      types: [azure:storage/accountStaticWebsite:AccountStaticWebsite]
      join: [{refers: storageAccountId}]
      pair: self.?indexDocument != rival.?indexDocument || self.?error404Document != rival.?error404Document
    cause: Both write the account's one website setting, and after a refresh each plans to undo the other.
    cure: Leave out `staticWebsite`, and keep the standalone resource.
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storage/storage_account_resource.go#L1203-L1225"]
  - id: azure-lifecycle-policy-beside-flow-log
    family: none
    title: A flow log's retention overwrites the storage account's lifecycle rules
    types: [azure:storage/managementPolicy:ManagementPolicy]
    effect: refresh-drift
    each: rules
    rival:
      types: [azure:network/networkWatcherFlowLog:NetworkWatcherFlowLog]
      when: self.retentionPolicy.enabled && self.retentionPolicy.days > 0
      join: [{same: storageAccountId}]
    cause: Azure keeps a flow log's retention as a lifecycle rule of the account, so the two write the same list.
    cure: Give the flow log a storage account that has no management policy.
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/network_watcher_flow_log.html.markdown]
    examples:
      bad:
        - at: rules
          inputs: {storageAccountId: logs, rules: [{name: archive}]}
          others:
            - {name: flows, type: azure:network/networkWatcherFlowLog:NetworkWatcherFlowLog, inputs: {storageAccountId: logs, retentionPolicy: {enabled: true, days: 7}}}
      good:
        - inputs: {storageAccountId: data, rules: [{name: archive}]}
          others:
            - {name: flows, type: azure:network/networkWatcherFlowLog:NetworkWatcherFlowLog, inputs: {storageAccountId: logs, retentionPolicy: {enabled: true, days: 7}}}
  - id: azure-app-beside-service-connection
    family: none
    title: A web app removes the settings that a service connection added
    types: [azure:appservice/linuxWebApp:LinuxWebApp, azure:appservice/windowsWebApp:WindowsWebApp]
    versions: ">=5.33"
    effect: refresh-drift
    compare: .
    when: >-
      output.appSettings.exists(name, name.matches('^AZURE_[A-Z]+_(RESOURCEENDPOINT|CONNECTIONSTRING)$')
      && !(name in self.?appSettings.orValue({})))
    property: appSettings
    cause: A service connection writes its `AZURE_` settings into the app, and the app's next update removes them.
    cure: List the connection's settings in the program. Or add `appSettings` and `stickySettings` to `ignoreChanges`, which also hides your own edits of them.
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/serviceconnector/app_service_connection_resource_test.go#L179-L183"]
    examples:
      bad: [{at: appSettings, inputs: {name: shop}, outputs: {appSettings: {AZURE_STORAGEBLOB_RESOURCEENDPOINT: "https://example.com"}}}]
      good: [{inputs: {appSettings: {AZURE_SQL_CONNECTIONSTRING: db}}, outputs: {kind: app}}]
  - id: azure-inline-subnet-beside-association
    family: none
    title: A virtual network removes the security group that an association gave an inline subnet
    effect: refresh-drift
    types: [azure:network/virtualNetwork:VirtualNetwork]
    versions: ">=5"
    each: subnets
    when: "!empty(self) && self.all(subnet, !has(subnet.securityGroup))"
    rival:
      types: [azure:network/subnetNetworkSecurityGroupAssociation:SubnetNetworkSecurityGroupAssociation]
      join: [{refers: subnetId}]
    cause: A refresh reads the group into the inline subnet, and the next update takes it off, which leaves the subnet unfiltered.
    cure: Set `securityGroup` on the inline subnet, and drop the association from the program and with `pulumi state delete`.
    proof: documented
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/virtual_network_resource.go#L295-L298"]
    examples:
      bad:
        - at: subnets
          inputs: {subnets: [{name: web}]}
          others: [{name: link, type: &association "azure:network/subnetNetworkSecurityGroupAssociation:SubnetNetworkSecurityGroupAssociation", inputs: {subnetId: "${subject.subnets[0].id}"}}]
      good:
        - inputs: {subnets: [{name: web, securityGroup: group}]}
        - note: The association is for a subnet of another network.
          inputs: {subnets: [{name: web}]}
          others: [{name: link, type: *association, inputs: {subnetId: other}}]
