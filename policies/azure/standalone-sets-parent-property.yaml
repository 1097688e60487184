title: A parent plans to clear what a standalone resource has set on it
effect: refresh-drift
versions: ">=5"
cause: A refresh records the other resource's setting here, even if the program leaves it out, and the next update reverts it.
cure: >-
  Add `{property}` to `ignoreChanges`, and refresh before you update this resource, since an update can send what the
  state holds. Or set it here, and drop the other resource from the program and with `pulumi state delete`, since a
  real deletion undoes the setting.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/storage_account.html.markdown]
table:
  - types: [azure:storage/account:Account]
    versions: ">=5.6"
    when: &keyless "!has(self.customerManagedKey)"
    property: customerManagedKey
    rival:
      types: [azure:storage/customerManagedKey:CustomerManagedKey]
      join: [{refers: storageAccountId}]
  - types: [azure:cognitive/account:Account]
    versions: ">=5.20"
    when: *keyless
    property: customerManagedKey
    rival:
      types: [azure:cognitive/accountCustomerManagedKey:AccountCustomerManagedKey]
      join: [{refers: cognitiveAccountId}]
    cause: >-
      A refresh records the other resource's key here, and the next update plans to remove it. From version 6.29 on, that
      replaces an account that has `projectManagementEnabled`.
    sources:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/cognitive_account_customer_managed_key.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cognitive/cognitive_account_resource.go#L379
  - types: [azure:network/iPGroup:IPGroup]
    property: cidrs
    rival:
      types: [azure:network/iPGroupCIDR:IPGroupCIDR]
      join: [{refers: ipGroupId}]
      pair: "!has(self.cidrs) || !(rival.cidr in self.cidrs)"
    cure: >-
      Give each entry of `{property}` a standalone resource, importing those that are deployed, then leave it out and
      add it to `ignoreChanges`. Or list them all here, and drop the standalone ones from the program and with `pulumi
      state delete`, since a real deletion removes the entry.
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/ip_group.html.markdown]
  - types:
      - azure:compute/linuxVirtualMachine:LinuxVirtualMachine
      - azure:compute/windowsVirtualMachine:WindowsVirtualMachine
    property: galleryApplications
    rival:
      types: [azure:compute/galleryApplicationAssignment:GalleryApplicationAssignment]
      join: [{refers: virtualMachineId}]
    cure: >-
      Give each entry of `{property}` a standalone resource, importing those that are deployed, then leave it out and
      add it to `ignoreChanges`. Or list them all here, and drop the standalone ones from the program and with `pulumi
      state delete`, since a real deletion removes the entry.
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/virtual_machine_gallery_application_assignment.html.markdown]
  - types: [azure:iot/ioTHub:IoTHub]
    when: "!has(self.fileUpload)"
    property: fileUpload
    rival:
      types: [azure:iot/fileUpload:FileUpload]
      join: [{refers: iothubId}]
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/iothub.html.markdown]
  - types: [azure:servicebus/namespace:Namespace]
    when: *keyless
    property: customerManagedKey
    rival:
      types: [azure:servicebus/namespaceCustomerManagedKey:NamespaceCustomerManagedKey]
      join: [{refers: namespaceId}]
    severity: high
    symptom: the namespace will be replaced after a refresh, with the loss of its messages.
    cause: A refresh records the other resource's key here, and the provider replaces a namespace to remove its key.
    cure: Add `{property}` to `ignoreChanges`.
    sources:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/servicebus_namespace.html.markdown
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/servicebus/servicebus_namespace_resource.go#L255
  - types: [azure:streamanalytics/job:Job]
    when: empty(self.?jobStorageAccounts)
    property: jobStorageAccounts
    rival:
      types: [azure:streamanalytics/jobStorageAccount:JobStorageAccount]
      join: [{refers: streamAnalyticsJobId}]
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/stream_analytics_job.html.markdown]
  - types: [azure:mssql/server:Server]
    versions: ">=6"
    when: "!has(self.transparentDataEncryptionKeyVaultKeyId)"
    property: transparentDataEncryptionKeyVaultKeyId
    rival:
      types: [azure:mssql/serverTransparentDataEncryption:ServerTransparentDataEncryption]
      when: has(self.keyVaultKeyId)
      join: [{refers: serverId}]
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssql/mssql_server_transparent_data_encryption_resource_test.go]
  - types: [azure:appservice/linuxFunctionApp:LinuxFunctionApp, azure:appservice/windowsFunctionApp:WindowsFunctionApp]
    when: "!has(self.authSettingsV2)"
    property: authSettingsV2
    rival:
      types: [azure:appservice/staticWebAppFunctionAppRegistration:StaticWebAppFunctionAppRegistration]
      join: [{refers: functionAppId}]
    cure: Add `authSettingsV2` to the function app's `ignoreChanges`.
    fix: {ignore: true}
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/static_web_app_function_app_registration.html.markdown]
  - types: [azure:mssql/server:Server]
    versions: ">=4, <6"
    when: "!has(self.azureadAdministrator)"
    property: azureadAdministrator
    rival:
      types: [azure:sql/activeDirectoryAdministrator:ActiveDirectoryAdministrator]
      join: [{refers: serverName}]
    sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/9946]
    examples:
      bad:
        - at: azureadAdministrator
          inputs: {name: db}
          others: [{name: admin, type: azure:sql/activeDirectoryAdministrator:ActiveDirectoryAdministrator, inputs: {serverName: "${subject.name}"}}]
examples:
  bad:
    - at: customerManagedKey
      inputs: {name: files}
      others:
        - {name: key, type: azure:storage/customerManagedKey:CustomerManagedKey, inputs: {storageAccountId: "${subject.id}"}}
    - at: cidrs
      type: azure:network/iPGroup:IPGroup
      inputs: {name: offices, cidrs: [192.0.2.0/25]}
      others:
        - {name: branch, type: azure:network/iPGroupCIDR:IPGroupCIDR, inputs: {ipGroupId: "${subject.id}", cidr: 192.0.2.128/25}}
    - at: customerManagedKey
      type: azure:cognitive/account:Account
      inputs: {name: shop}
      others: [{name: other, type: azure:cognitive/accountCustomerManagedKey:AccountCustomerManagedKey, inputs: {cognitiveAccountId: "${subject.id}"}}]
    - at: galleryApplications
      type: azure:compute/linuxVirtualMachine:LinuxVirtualMachine
      inputs: {name: shop}
      others: [{name: other, type: azure:compute/galleryApplicationAssignment:GalleryApplicationAssignment, inputs: {virtualMachineId: "${subject.id}"}}]
    - at: fileUpload
      type: azure:iot/ioTHub:IoTHub
      inputs: {name: shop}
      others: [{name: other, type: azure:iot/fileUpload:FileUpload, inputs: {iothubId: "${subject.id}"}}]
    - at: customerManagedKey
      type: azure:servicebus/namespace:Namespace
      inputs: {name: shop}
      others: [{name: other, type: azure:servicebus/namespaceCustomerManagedKey:NamespaceCustomerManagedKey, inputs: {namespaceId: "${subject.id}"}}]
    - at: jobStorageAccounts
      type: azure:streamanalytics/job:Job
      inputs: {name: shop}
      others: [{name: other, type: azure:streamanalytics/jobStorageAccount:JobStorageAccount, inputs: {streamAnalyticsJobId: "${subject.id}"}}]
    - at: transparentDataEncryptionKeyVaultKeyId
      type: azure:mssql/server:Server
      inputs: {name: shop}
      others: [{name: other, type: azure:mssql/serverTransparentDataEncryption:ServerTransparentDataEncryption, inputs: {serverId: "${subject.id}", keyVaultKeyId: key}}]
    - at: authSettingsV2
      type: azure:appservice/linuxFunctionApp:LinuxFunctionApp
      inputs: {name: shop}
      others: [{name: other, type: azure:appservice/staticWebAppFunctionAppRegistration:StaticWebAppFunctionAppRegistration, inputs: {functionAppId: "${subject.id}"}}]
  good:
    - note: Both name the same key.
      type: azure:servicebus/namespace:Namespace
      inputs: {name: shop, customerManagedKey: {keyVaultKeyId: key}}
      others: [{name: other, type: azure:servicebus/namespaceCustomerManagedKey:NamespaceCustomerManagedKey, inputs: {namespaceId: "${subject.id}", keyVaultKeyId: key}}]
    - inputs: {name: files}
      ignoreChanges: [customerManagedKey]
      others:
        - {name: key, type: azure:storage/customerManagedKey:CustomerManagedKey, inputs: {storageAccountId: "${subject.id}"}}
    - type: azure:network/iPGroup:IPGroup
      inputs: {name: offices, cidrs: [192.0.2.0/25]}
