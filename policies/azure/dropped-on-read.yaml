# Values that the provider sends, and then leaves out of the state when it reads the resource.
effect: phantom-update
proof: documented
table:
  - id: azure-app-logs-all-off
    title: A web app's `logs` that turn nothing on are added again on every run
    types: &web
      - azure:appservice/linuxWebApp:LinuxWebApp
      - azure:appservice/linuxWebAppSlot:LinuxWebAppSlot
      - azure:appservice/windowsWebApp:WindowsWebApp
      - azure:appservice/windowsWebAppSlot:WindowsWebAppSlot
    versions: ">=5.33"
    each: logs
    when: >-
      !hasUnknown(self) && !logsSomethingElse(self) && (!has(self.applicationLogs)
      || self.applicationLogs.fileSystemLevel == 'Off' && !has(self.applicationLogs.azureBlobStorage))
    cause: The provider leaves the block out of the state when every kind of log is off.
    cure: Leave out `logs`.
    fix: {remove: true, safe: true}
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/common_web_app_schema.go#L1278-L1302"]
    examples:
      bad:
        - {at: logs, inputs: {logs: {detailedErrorMessages: false, failedRequestTracing: false}}}
        - {at: logs, inputs: {logs: {applicationLogs: {fileSystemLevel: "Off"}}}}
      good:
        - inputs: {logs: {failedRequestTracing: true}}
        - inputs: {logs: {applicationLogs: {fileSystemLevel: Error}}}
  - id: azure-app-application-logs-off
    title: A web app's application logs at level `Off` are added again on every run
    types: *web
    versions: ">=5.67, <6.23"
    each: logs.applicationLogs
    when: self.fileSystemLevel == 'Off' && !has(self.azureBlobStorage) && logsSomethingElse(inputs.logs)
    cause: This version leaves the block out of the state when the level is `Off`.
    cure: Leave out `applicationLogs`, or upgrade the provider.
    fix: {upgrade: 6.23.0}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/29150]
    examples:
      bad: [{at: logs.applicationLogs, inputs: {logs: {failedRequestTracing: true, applicationLogs: {fileSystemLevel: "Off"}}}}]
      good: [{version: 6.23.0, inputs: {logs: {failedRequestTracing: true, applicationLogs: {fileSystemLevel: "Off"}}}}]
  - id: azure-app-cors-without-origins
    title: An app's `cors` without origins is added again on every run
    types: &apps
      - azure:appservice/linuxWebApp:LinuxWebApp
      - azure:appservice/linuxWebAppSlot:LinuxWebAppSlot
      - azure:appservice/windowsWebApp:WindowsWebApp
      - azure:appservice/windowsWebAppSlot:WindowsWebAppSlot
      - azure:appservice/linuxFunctionApp:LinuxFunctionApp
      - azure:appservice/linuxFunctionAppSlot:LinuxFunctionAppSlot
      - azure:appservice/windowsFunctionApp:WindowsFunctionApp
      - azure:appservice/windowsFunctionAppSlot:WindowsFunctionAppSlot
    versions: ">=5.44, <6.20"
    each: siteConfig.cors
    when: empty(self.?allowedOrigins) && !self.?supportCredentials.orValue(false)
    cause: This version leaves the block out of the state when it allows nothing.
    cure: Leave out `cors`, or upgrade the provider.
    fix: {remove: true, safe: true}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/28703]
    examples:
      bad: [{at: siteConfig.cors, inputs: {siteConfig: {cors: {supportCredentials: false}}}}]
      good: [{inputs: {siteConfig: {cors: {allowedOrigins: ["https://example.com"], supportCredentials: false}}}}]
  - id: azure-app-auth-settings-disabled
    title: An app's disabled `authSettings` are added again on every run
    types: *apps
    versions: ">=5.44, <6.30"
    each: authSettings
    when: self.enabled == false
    cause: This version leaves the block out of the state when authentication is off.
    cure: Leave out `authSettings`, or upgrade the provider.
    fix: {upgrade: 6.30.0}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/30781]
    examples:
      bad: [{at: authSettings, inputs: {authSettings: {enabled: false}}}]
      good: [{inputs: {authSettings: {enabled: true}}}]
  - id: azure-app-login-parameter-with-equals
    title: A login parameter with `=` in its value is added again on every run
    types: *apps
    versions: ">=5"
    each: authSettings.additionalLoginParameters.*
    when: self.contains('=')
    cause: The provider splits each stored `name=value` at every `=`, and skips those with more than two parts.
    cure: >-
      Add `{property}` to `ignoreChanges`. Take it out again for any edit to `authSettings`, which would otherwise be
      sent without this parameter.
    fix: {ignore: true}
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/shared_schema.go#L1403-L1407"]
    examples:
      bad:
        - at: authSettings.additionalLoginParameters.resource
          inputs: {authSettings: {enabled: true, additionalLoginParameters: {resource: "https://example.com/?a=b"}}}
      good: [{inputs: {authSettings: {enabled: true, additionalLoginParameters: {prompt: login}}}}]
  - id: azure-app-login-parameter-with-equals
    types: *apps
    versions: ">=5.36"
    each: authSettingsV2.activeDirectoryV2.loginParameters.*
    when: self.contains('=')
    cause: The provider splits each stored `name=value` at every `=`, and skips those with more than two parts.
    cure: >-
      Add `{property}` to `ignoreChanges`. Take it out again for any edit to `authSettingsV2`, which would otherwise be
      sent without this parameter.
    fix: {ignore: true}
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/auth_v2_schema.go#L1041-L1070"]
    examples:
      bad:
        - at: authSettingsV2.activeDirectoryV2.loginParameters.resource
          inputs: {authSettingsV2: {activeDirectoryV2: {loginParameters: {resource: "https://example.com/?a=b"}}}}
  - id: azure-app-default-virtual-application
    title: A Windows app's default virtual application is added again and again
    types: &windows [azure:appservice/windowsWebApp:WindowsWebApp, azure:appservice/windowsWebAppSlot:WindowsWebAppSlot]
    versions: ">=5.88"
    effect: refresh-drift
    each: siteConfig.virtualApplications
    when: &default-application >-
      size(self) == 1 && self[0].virtualPath == '/' && self[0].physicalPath == 'site\\wwwroot' && self[0].preload
      && empty(self[0].?virtualDirectories) && inputs.siteConfig.?alwaysOn.orValue(true)
    cause: &every-app Every app has this one, so the provider leaves it out of the state when there is no other.
    cure: Leave out `virtualApplications`.
    fix: {remove: true}
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/common_web_app_schema.go#L1482-L1498"]
    examples:
      bad:
        - at: siteConfig.virtualApplications
          inputs: {siteConfig: {virtualApplications: [{virtualPath: /, physicalPath: 'site\wwwroot', preload: true}]}}
      good: [{inputs: {siteConfig: {virtualApplications: [{virtualPath: /, physicalPath: 'site\wwwroot\public', preload: true}]}}}]
  - id: azure-app-default-virtual-application
    types: *windows
    versions: ">=5.33, <5.88"
    each: siteConfig.virtualApplications
    when: *default-application
    cause: *every-app
    cure: Leave out `virtualApplications`.
    fix: {remove: true}
    examples:
      bad:
        - at: siteConfig.virtualApplications
          inputs: {siteConfig: {virtualApplications: [{virtualPath: /, physicalPath: 'site\wwwroot', preload: true}]}}
  - id: azure-logic-app-setting-managed-by-provider
    title: A logic app setting that the provider manages is added again on every run
    types: [azure:logicapps/standard:Standard]
    versions: ">=5"
    each: appSettings.*
    when: >-
      key in ['APP_KIND', 'AzureFunctionsJobHost__extensionBundle__id', 'AzureFunctionsJobHost__extensionBundle__version',
      'AzureWebJobsDashboard', 'AzureWebJobsStorage', 'FUNCTIONS_EXTENSION_VERSION',
      'WEBSITE_CONTENTAZUREFILECONNECTIONSTRING', 'WEBSITE_CONTENTSHARE']
    cause: The provider writes this setting from properties of its own, and drops it from `appSettings` when it reads.
    cure: >-
      Use `version`, `bundleVersion` or the `storageAccount` properties instead, or add `{property}` to `ignoreChanges`.
      On a deployed app, keep the storage account and share that it uses, since they hold the workflows and their history.
    risks: [replaces-resource]
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/logic/logic_app_standard_resource.go#L699-L706"]
    examples:
      bad: [{at: appSettings.APP_KIND, inputs: {appSettings: {APP_KIND: workflowApp}}}]
      good: [{inputs: {appSettings: {FUNCTIONS_WORKER_RUNTIME: node}}}]
  - id: azure-storage-domain-use-subdomain
    title: A storage account's `useSubdomain` is set again on every run
    types: [azure:storage/account:Account]
    versions: ">=5"
    each: customDomain.useSubdomain
    when: self == true
    cause: Azure uses the switch to verify the domain and does not return it, so the state always says false.
    cure: Add `{property}` to `ignoreChanges`. Take it out again to change the domain, which would otherwise be verified directly.
    fix: {ignore: true}
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storage/storage_account_resource.go#L2486-L2496"]
    examples:
      bad: [{at: customDomain.useSubdomain, inputs: {customDomain: {name: www.example.com, useSubdomain: true}}}]
      good: [{inputs: {customDomain: {name: www.example.com, useSubdomain: false}}}]
  - id: azure-database-geo-backup-not-applicable
    title: A SQL database that turns off `geoBackupEnabled` is updated on every run
    types: [azure:mssql/database:Database]
    versions: ">=5"
    each: geoBackupEnabled
    when: self == false && !inputs.skuName.matches('(?i)^(DW|Free)')
    cause: The switch is only for data warehouses. For other databases the provider does not send it, and always stores true.
    cure: Leave out `geoBackupEnabled`. It is `storageAccountType` that decides where this database's backups are kept.
    fix: {remove: true, safe: true}
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssql/mssql_database_resource.go#L1332-L1340", https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/mssql_database.html.markdown]
    examples:
      bad: [{at: geoBackupEnabled, inputs: {skuName: S0, geoBackupEnabled: false}}]
      good:
        - inputs: {skuName: DW100c, geoBackupEnabled: false}
        - inputs: {skuName: S0, geoBackupEnabled: true}
  - id: azure-cluster-empty-api-server-profile
    title: An AKS `apiServerAccessProfile` without ranges is added again on every run
    types: [azure:containerservice/kubernetesCluster:KubernetesCluster]
    versions: ">=6, <6.27"
    each: apiServerAccessProfile
    when: empty(self.?authorizedIpRanges)
    cause: This version leaves the block out of the state unless it has authorized ranges.
    cure: Leave out `apiServerAccessProfile`.
    fix: {remove: true, safe: true}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.39.0/internal/services/containers/kubernetes_cluster_resource.go, https://github.com/hashicorp/terraform-provider-azurerm/pull/26771]
    examples:
      bad: [{at: apiServerAccessProfile, inputs: {apiServerAccessProfile: {authorizedIpRanges: []}}}]
      good: [{inputs: {apiServerAccessProfile: {authorizedIpRanges: [192.0.2.0/24]}}}]
  - id: azure-event-subscription-empty-subject-filter
    title: An Event Grid subject filter with no prefix or suffix is added again on every run
    types: [azure:eventgrid/eventSubscription:EventSubscription, azure:eventgrid/systemTopicEventSubscription:SystemTopicEventSubscription]
    versions: ">=5.48"
    each: subjectFilter
    when: empty(self.?subjectBeginsWith) && empty(self.?subjectEndsWith)
    cause: The provider leaves the block out of the state when both texts are empty.
    cure: Leave out `subjectFilter`.
    fix: {remove: true, safe: true}
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/eventgrid/event_subscription_funcs.go#L438-L446"]
    examples:
      bad: [{at: subjectFilter, inputs: {subjectFilter: {subjectBeginsWith: "", caseSensitive: false}}}]
      good: [{inputs: {subjectFilter: {subjectEndsWith: .jpg}}}]
  - id: azure-front-door-rule-empty-conditions
    title: A Front Door rule's empty `conditions` are added again on every run
    types: [azure:cdn/frontdoorRule:FrontdoorRule]
    versions: ">=5.20, <7"
    each: conditions
    when: self.all(kind, empty(self[kind]))
    cause: The provider leaves the block out of the state when it holds no condition.
    cure: Leave out `conditions`.
    fix: {remove: true, safe: true}
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cdn/cdn_frontdoor_rule_resource.go#L1241-L1249"]
    examples:
      bad:
        - {at: conditions, inputs: {conditions: {}}}
        - {at: conditions, inputs: {conditions: {urlPathConditions: []}}}
      good: [{inputs: {conditions: {urlPathConditions: [{operator: BeginsWith, matchValues: [api]}]}}}]
  - id: azure-api-gateway-default-host-name
    title: API Management's own host name in `gateways` is added again on every run
    types: [azure:apimanagement/customDomain:CustomDomain]
    versions: ">=5"
    each: gateways[*].hostName
    when: self.matches('^[a-z0-9-]+[.]azure-api[.]net$')
    cause: Every service has this host name, so the provider drops it from what it reads.
    cure: >-
      Remove this entry from `gateways`, unless you need a setting on it, such as `negotiateClientCertificate`, which
      would no longer be sent. The resource must keep at least one host name.
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/apimanagement/api_management_custom_domain_resource.go#L353-L356"]
    examples:
      bad: [{at: "gateways[0].hostName", inputs: {gateways: [{hostName: shop.azure-api.net}]}}]
      good: [{inputs: {gateways: [{hostName: api.example.com}]}}]
  - id: azure-grafana-smtp-disabled
    title: Grafana's disabled `smtp` settings are added again on every run
    types: [azure:dashboard/grafana:Grafana]
    versions: ">=5.67"
    each: smtp
    when: "!self.?enabled.orValue(false)"
    cause: The provider leaves the block out of the state unless `enabled` is true, and it is false by default.
    cure: Set `enabled` to true if Grafana should send mail, and otherwise leave out `smtp`.
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/dashboard/dashboard_grafana_resource.go#L691-L696"]
    examples:
      bad: [{at: smtp, inputs: {smtp: {host: "mail.example.com:587", enabled: false}}}]
      good: [{inputs: {smtp: {host: "mail.example.com:587", enabled: true}}}]
  - id: azure-table-entity-unread-type
    title: A table entity with a date, GUID or binary property is updated on every run
    types: [azure:storage/tableEntity:TableEntity]
    versions: ">=5.20"
    each: entity
    when: self.exists(name, name.endsWith('@odata.type') && self[name] in ['Edm.DateTime', 'Edm.Guid', 'Edm.Binary'])
    cause: The provider reads only booleans, numbers and strings, and leaves other properties out of the state.
    cure: Add `entity` to `ignoreChanges`, and take it out again to change a property.
    fix: {ignore: true}
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storage/storage_table_entity_resource.go#L472-L488"]
    examples:
      bad: [{at: entity, inputs: {entity: {due: "2030-01-31T12:00:00Z", due@odata.type: Edm.DateTime}}}]
      good: [{inputs: {entity: {count: "3", count@odata.type: Edm.Int64}}}]
  - id: azure-container-secret-value-beside-vault
    title: A container app secret with both a value and a Key Vault id is updated after every refresh
    types: [azure:containerapp/app:App, azure:containerapp/job:Job]
    versions: ">=6"
    effect: refresh-drift
    each: secrets[*]
    when: has(self.keyVaultSecretId) && self.keyVaultSecretId != '' && has(self.value) && self.value != ''
    property: value
    cause: The value is ignored beside `keyVaultSecretId`, and the provider does not read it back.
    cure: Leave out `value`.
    fix: {remove: true, safe: true}
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containerapps/helpers/container_apps.go#L3008-L3026", https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/container_app.html.markdown]
    examples:
      bad: [{at: "secrets[0].value", inputs: {secrets: [{name: db, value: unused, keyVaultSecretId: "https://example.vault.azure.net/secrets/db"}]}}]
      good: [{inputs: {secrets: [{name: db, keyVaultSecretId: "https://example.vault.azure.net/secrets/db"}]}}]
  - id: azure-app-restriction-empty-headers
    title: An app's access restriction with empty `headers` is updated on every run
    types: *apps
    versions: ">=5"
    each: siteConfig.ipRestrictions[*].headers
    when: &no-header self.all(name, empty(self[name]))
    cause: &no-headers The provider sends no header filter, and leaves the block out of the state when it reads none.
    cure: Leave out `headers`.
    fix: {remove: true, safe: true}
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/shared_schema.go#L1596-L1599"]
    examples:
      bad: [{at: "siteConfig.ipRestrictions[0].headers", inputs: {siteConfig: {ipRestrictions: [{serviceTag: AzureCloud, headers: {xAzureFdids: []}}]}}}]
      good: [{inputs: {siteConfig: {ipRestrictions: [{serviceTag: AzureFrontDoor.Backend, headers: {xAzureFdids: [door]}}]}}}]
  - id: azure-app-restriction-empty-headers
    types: *apps
    versions: ">=5"
    each: siteConfig.scmIpRestrictions[*].headers
    when: *no-header
    cause: *no-headers
    cure: Leave out `headers`.
    fix: {remove: true, safe: true}
    examples:
      bad: [{at: "siteConfig.scmIpRestrictions[0].headers", inputs: {siteConfig: {scmIpRestrictions: [{serviceTag: AzureCloud, headers: {}}]}}}]
  - id: azure-standard-web-test-hidden-link-tag
    title: A standard web test's `hidden-link` tag is added again on every run
    types: [azure:appinsights/standardWebTest:StandardWebTest]
    versions: ">=5.53"
    each: tags.*
    when: key.startsWith('hidden-link:') && key.lowerAscii().contains('/microsoft.insights/components/')
    cause: The provider writes this tag from `applicationInsightsId`, and drops it from `tags` when it reads.
    cure: Remove the tag.
    fix: {remove: true}
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/applicationinsights/application_insights_standard_web_test_resource.go#L493-L510"]
    examples:
      bad:
        - at: tags["hidden-link:/providers/Microsoft.Insights/components/shop"]
          inputs: {tags: {"hidden-link:/providers/Microsoft.Insights/components/shop": Resource}}
      good: [{inputs: {tags: {team: shop}}}]
  - id: azure-consumption-profile-counts
    title: The counts of a Consumption workload profile are added again after every refresh
    types: [azure:containerapp/environment:Environment]
    versions: ">=5.89"
    effect: refresh-drift
    each: workloadProfiles[*]
    when: self.name == 'Consumption' && (isSet(self.?minimumCount) || isSet(self.?maximumCount))
    cause: This profile has no instances to count, so the provider does not send the counts, and reads them as 0.
    cure: Leave out `minimumCount` and `maximumCount` on this profile.
    fix: {remove: [minimumCount, maximumCount], safe: true}
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containerapps/helpers/container_app_environment.go#L112-L118"]
    examples:
      bad: [{at: "workloadProfiles[0]", inputs: {workloadProfiles: [{name: Consumption, workloadProfileType: Consumption, maximumCount: 10}]}}]
      good: [{inputs: {workloadProfiles: [{name: big, workloadProfileType: D4, minimumCount: 1, maximumCount: 10}]}}]
  - id: azure-sql-vm-assessment-disabled
    title: A SQL virtual machine's disabled assessment is turned on, and updated on every run
    types: [azure:mssql/virtualMachine:VirtualMachine]
    versions: ">=5.44"
    each: assessment.enabled
    when: self == false
    ignorable: false
    cause: The provider turns the assessment on whenever the block is there, and reads that back.
    cure: Leave out `assessment`. If the machine is deployed, turn the assessment off in Azure too.
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssql/mssql_virtual_machine_resource.go#L1101-L1112"]
    examples:
      bad: [{at: assessment.enabled, inputs: {assessment: {enabled: false}}}]
      good: [{inputs: {sqlLicenseType: PAYG}}]
