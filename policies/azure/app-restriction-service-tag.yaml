title: An app's IP restriction by service tag is updated on every run
effect: phantom-update
types:
  - azure:appservice/linuxWebApp:LinuxWebApp
  - azure:appservice/linuxWebAppSlot:LinuxWebAppSlot
  - azure:appservice/windowsWebApp:WindowsWebApp
  - azure:appservice/windowsWebAppSlot:WindowsWebAppSlot
  - azure:appservice/linuxFunctionApp:LinuxFunctionApp
  - azure:appservice/linuxFunctionAppSlot:LinuxFunctionAppSlot
  - azure:appservice/windowsFunctionApp:WindowsFunctionApp
  - azure:appservice/windowsFunctionAppSlot:WindowsFunctionAppSlot
versions: ">=5, <5.3"
when: has(self.serviceTag) && self.serviceTag != ''
property: ipAddress
cause: This version stores the tag as the rule's `ipAddress` too, and then plans to remove the address.
cure: Upgrade the provider, and refresh.
fix: {upgrade: 5.3.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/pull/16426]
table:
  - each: siteConfig.ipRestrictions[*]
  - each: siteConfig.scmIpRestrictions[*]
examples:
  bad:
    - {at: "siteConfig.ipRestrictions[0].ipAddress", inputs: {siteConfig: {ipRestrictions: [{serviceTag: AzureCloud}]}}}
    - {at: "siteConfig.scmIpRestrictions[0].ipAddress", inputs: {siteConfig: {scmIpRestrictions: [{serviceTag: AzureCloud}]}}}
  good: [{inputs: {siteConfig: {ipRestrictions: [{ipAddress: 192.0.2.0/24}]}}}]
