family: respelled
proof: documented
table:
  - id: azure-mysql-database-utf8-alias
    family: none
    title: A MySQL 8 database in `utf8` is replaced on every run
    types: [azure:mysql/flexibleDatabase:FlexibleDatabase]
    versions: ">=5"
    effect: phantom-replace
    when: self.charset.lowerAscii() == 'utf8' || self.collation.startsWith('utf8_')
    property: charset
    rival:
      types: [azure:mysql/flexibleServer:FlexibleServer]
      when: "!self.version.startsWith('5')"
      join: [{uses: serverName}]
    cause: &alias MySQL 8 reports `utf8` as `utf8mb3`, and a change forces a replacement, which drops the database.
    cure: >-
      Write `utf8mb3` for `utf8` in `charset` and in `collation`. It is the same character set. For a deployed database,
      refresh first and check that the outputs say `utf8mb3`, since otherwise this edit replaces it.
    risks: [loses-data]
    proof: reported
    sources: [https://github.com/Azure-Samples/azuresandbox/issues/662, https://github.com/hashicorp/terraform-provider-azurerm/pull/33138]
    examples:
      bad:
        - at: charset
          inputs: {serverName: "${server.name}", charset: utf8, collation: utf8_unicode_ci}
          others: [{name: server, type: azure:mysql/flexibleServer:FlexibleServer, inputs: {name: shop, version: 8.0.21}}]
      good:
        - inputs: {serverName: "${server.name}", charset: utf8, collation: utf8_unicode_ci}
          others: [{name: server, type: azure:mysql/flexibleServer:FlexibleServer, inputs: {name: shop, version: "5.7"}}]
  - id: azure-mysql-database-utf8-alias
    family: none
    types: [azure:mysql/flexibleDatabase:FlexibleDatabase]
    versions: ">=5"
    effect: phantom-replace
    compare: charset
    when: self.lowerAscii() == 'utf8' && output == 'utf8mb3'
    cause: *alias
    cure: Write `charset` and `collation` as the outputs do, with `utf8mb3` for `utf8`. It is the same character set.
    examples:
      bad: [{at: charset, inputs: {charset: utf8}, outputs: {charset: utf8mb3}}]
  - id: azure-assignment-scope-case
    title: A role assignment whose scope has `resourcegroups` in lower case is replaced on every run
    types: &assignments [azure:authorization/assignment:Assignment]
    versions: ">=5.56"
    effect: phantom-replace
    path: scope
    value: /subscriptions/0/resourcegroups/shop
    stored: /subscriptions/0/resourceGroups/shop
    canonical: self.sub('(?i)^/subscriptions/([^/]+)/resourcegroups/([^/]+)$', '/subscriptions/$1/resourceGroups/$2')
    cause: The provider stores a group's id as `/subscriptions/ID/resourceGroups/NAME`, and compares it exactly.
    cure: >-
      Write `resourceGroups` in the scope. If the outputs still hold the old spelling from a version before 5.56,
      refresh first, since otherwise this edit replaces the assignment.
    risks: [replaces-resource]
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/24434, "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/authorization/role_assignment_resource.go#L452-L463"]
  - id: azure-assignment-scope-case
    family: none
    types: *assignments
    versions: ">=5"
    effect: phantom-replace
    compare: scope
    when: self != output && self.lowerAscii().sub('/$', '') == output.lowerAscii().sub('/$', '')
    cause: Azure returns the scope in its own spelling, and the provider compares it exactly.
    cure: Spell the scope as the outputs do.
    fix: {set: output, safe: true}
    examples:
      bad: [{at: scope, inputs: {scope: /subscriptions/0/}, outputs: {scope: /subscriptions/0}}]
  - id: azure-blob-md5-upper-case
    title: A blob whose `contentMd5` is in upper case is replaced on every run
    types: [azure:storage/blob:Blob]
    versions: ">=5"
    effect: phantom-replace
    path: contentMd5
    value: 0CC175B9C0F1B6A831C399E269772661
    stored: 0cc175b9c0f1b6a831c399e269772661
    canonical: self.lowerAscii()
    cause: The provider reads the hash back in lower case, and a change forces a replacement.
    remediate: true
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storage/storage_blob_resource.go#L532-L540"]
  - id: azure-container-memory-trailing-zero
    title: A container's memory written as `1.0Gi` is updated on every run
    types: [azure:containerapp/app:App]
    # Earlier versions refuse this spelling.
    versions: ">=5.66"
    path: template.containers[*].memory
    value: 1.0Gi
    stored: 1Gi
    canonical: self.sub('[.]0+Gi$', 'Gi')
    cause: Azure returns the amount without `.0`, and the provider compares the text.
    cure: Leave out the `.0`.
    fix: {safe: true}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/21438, https://github.com/hashicorp/terraform-provider-azurerm/issues/20439]
  - id: azure-policy-exemption-date-form
    title: A policy exemption whose date ends in `.000Z` or `+00:00` is updated on every run
    types:
      - azure:core/resourceGroupPolicyExemption:ResourceGroupPolicyExemption
      - azure:core/resourcePolicyExemption:ResourcePolicyExemption
      - azure:core/subscriptionPolicyExemption:SubscriptionPolicyExemption
      - azure:management/groupPolicyExemption:GroupPolicyExemption
    versions: ">=5.20"
    path: expiresOn
    value: "2030-01-31T12:00:00.000Z"
    stored: "2030-01-31T12:00:00Z"
    canonical: &shortest self.sub('[+]00:00$', 'Z').sub('([.][0-9]*[1-9])0+Z$', '${1}Z').sub('[.]0+Z$', 'Z')
    cause: &trimmed The provider writes the date back in its shortest form, and compares the text.
    remediate: true
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/policy/resource_group_policy_exemption_resource.go#L215-L219"]
  - id: azure-automation-variable-date-form
    title: An Automation date variable that ends in `.000Z` or `+00:00` is updated on every run
    types: [azure:automation/dateTimeVariable:DateTimeVariable]
    versions: ">=5"
    path: value
    value: "2030-01-31T12:00:00.000Z"
    stored: "2030-01-31T12:00:00Z"
    canonical: *shortest
    cause: *trimmed
    remediate: true
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/automation/automation_variable.go#L299"]
  - id: azure-app-backup-start-form
    title: An app's backup schedule whose start has a fraction or an offset is updated on every run
    family: none
    types:
      - azure:appservice/linuxWebApp:LinuxWebApp
      - azure:appservice/linuxWebAppSlot:LinuxWebAppSlot
      - azure:appservice/windowsWebApp:WindowsWebApp
      - azure:appservice/windowsWebAppSlot:WindowsWebAppSlot
      - azure:appservice/linuxFunctionApp:LinuxFunctionApp
      - azure:appservice/linuxFunctionAppSlot:LinuxFunctionAppSlot
      - azure:appservice/windowsFunctionApp:WindowsFunctionApp
      - azure:appservice/windowsFunctionAppSlot:WindowsFunctionAppSlot
    versions: ">=6.23"
    effect: phantom-update
    each: backup.schedule.startTime
    when: self.matches('T[0-9:]{8}[.+-]')
    cause: The provider sends the time without its offset, reads it back in whole seconds as UTC, and compares the text.
    cure: Write the time in UTC and in whole seconds, ending in `Z`.
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/common_web_app_schema.go#L1158-L1165"]
    examples:
      bad: [{at: backup.schedule.startTime, inputs: {backup: {schedule: {startTime: "2030-01-31T12:00:00+01:00"}}}}]
      good: [{inputs: {backup: {schedule: {startTime: "2030-01-31T11:00:00Z"}}}}]
  - id: azure-threat-connector-date-form
    title: A threat intelligence connector whose date has a fraction is replaced on every run
    types: [azure:sentinel/dataConnectorThreatIntelligence:DataConnectorThreatIntelligence]
    versions: ">=5.36"
    effect: phantom-replace
    path: lookbackDate
    value: "2030-01-31T12:00:00.000Z"
    stored: "2030-01-31T12:00:00Z"
    canonical: self.sub('[+]00:00$', 'Z').sub('[.][0-9]+Z$', 'Z')
    cause: The provider writes the date back in whole seconds, and a change forces a replacement.
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/sentinel/sentinel_data_connector_threat_intelligence_resource.go#L159"]
  - id: azure-mongo-id-index-not-unique
    title: A MongoDB collection whose `_id` index is not marked unique is updated again and again
    family: none
    types: &collections [azure:cosmosdb/mongoCollection:MongoCollection]
    versions: ">=5.88"
    effect: refresh-drift
    each: indices[*]
    when: &plain self.keys == ['_id'] && !self.?unique.orValue(false)
    property: unique
    cause: &unique The `_id` index is always unique and the provider reads it so, but `unique` is false by default.
    cure: &mark Set `unique` to true on this index.
    fix: {set: "true"}
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cosmos/cosmosdb_mongo_collection_resource.go#L463-L475"]
    examples:
      bad: [{at: "indices[0].unique", inputs: {indices: [{keys: [_id], unique: false}]}}]
      good: [{inputs: {indices: [{keys: [_id], unique: true}, {keys: [name], unique: false}]}}]
  - id: azure-mongo-id-index-not-unique
    family: none
    types: *collections
    versions: ">=5, <5.88"
    effect: phantom-update
    each: indices[*]
    when: *plain
    property: unique
    cause: *unique
    cure: *mark
    fix: {set: "true"}
    examples:
      bad: [{at: "indices[0].unique", version: 5.87.0, inputs: {indices: [{keys: [_id], unique: false}]}}]
  - id: azure-event-subscription-expiry-form
    title: An Event Grid subscription whose expiry has a fraction or ends in `+00:00` is updated on every run
    types: [azure:eventgrid/eventSubscription:EventSubscription, azure:eventgrid/systemTopicEventSubscription:SystemTopicEventSubscription]
    versions: ">=5"
    path: expirationTimeUtc
    value: "2030-01-31T12:00:00.000Z"
    stored: "2030-01-31T12:00:00Z"
    canonical: self.sub('[+]00:00$', 'Z').sub('[.][0-9]+Z$', 'Z')
    cause: The provider writes the date back in whole seconds, and compares the text.
    sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/eventgrid/eventgrid_event_subscription_resource.go#L299-L306"]
