title: A workspace's linked storage account is replaced on every run
effect: phantom-replace
types: [azure:loganalytics/linkedStorageAccount:LinkedStorageAccount]
versions: ">=5.18, <5.21"
each: dataSourceType
when: self == self.lowerAscii()
cause: This version reads the type back with capitals, and a change forces a replacement.
cure: Upgrade the provider, and spell the type as the outputs do, such as `CustomLogs`.
fix: {upgrade: 5.21.0}
proof: reported
sources: [https://github.com/microsoft/AzureTRE/issues/2597, https://github.com/hashicorp/terraform-provider-azurerm/pull/18116]
examples:
  bad: [{at: dataSourceType, inputs: {dataSourceType: customlogs}}]
  good: [{version: 5.21.0, inputs: {dataSourceType: CustomLogs}}]
