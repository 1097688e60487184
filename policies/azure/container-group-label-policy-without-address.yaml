title: A container group with a DNS label policy but no address is replaced or updated on every run
effect: phantom-replace
types: [azure:containerservice/group:Group]
each: dnsNameLabelReusePolicy
when: self != 'Unsecure' && inputs.ipAddressType == 'None'
cause: The policy belongs to the group's address. Without one the provider stores `Unsecure`, whatever the program says.
cure: Leave out `dnsNameLabelReusePolicy`.
fix: {remove: true, safe: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/container_group_resource.go#L915-L932"]
table:
  - versions: ">=6.22"
  - versions: ">=5.24, <6.22"
    effect: phantom-update
    examples:
      bad: [{at: dnsNameLabelReusePolicy, version: 6.21.0, inputs: {ipAddressType: None, dnsNameLabelReusePolicy: Noreuse}}]
examples:
  bad: [{at: dnsNameLabelReusePolicy, inputs: {ipAddressType: None, dnsNameLabelReusePolicy: Noreuse}}]
  good:
    - inputs: {ipAddressType: None, dnsNameLabelReusePolicy: Unsecure}
    - inputs: {ipAddressType: Public, dnsNameLabelReusePolicy: Noreuse}
