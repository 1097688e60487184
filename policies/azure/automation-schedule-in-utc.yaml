title: An Automation schedule in the time zone `UTC` is updated on every run
family: respelled
types: [azure:automation/schedule:Schedule]
versions: ">=4.25"
cause: Azure returns this zone as `Etc/UTC`, and the provider compares the text.
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/13666]
table:
  - {path: timezone, value: UTC, stored: Etc/UTC}
