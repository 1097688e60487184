title: A container group with a DNS label policy but no address is replaced on every run
effect: phantom-replace
types: [azure:containerservice/group:Group]
versions: ">=5.24"
each: dnsNameLabelReusePolicy
when: self != 'Unsecure' && inputs.ipAddressType == 'None'
cause: The policy belongs to the group's address. Without one the provider stores `Unsecure`, and a change forces a replacement.
cure: Leave out `dnsNameLabelReusePolicy`.
fix: {remove: true, safe: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/container_group_resource.go#L915-L932"]
examples:
  bad: [{at: dnsNameLabelReusePolicy, inputs: {ipAddressType: None, dnsNameLabelReusePolicy: Noreuse}}]
  good:
    - inputs: {ipAddressType: None, dnsNameLabelReusePolicy: Unsecure}
    - inputs: {ipAddressType: Public, dnsNameLabelReusePolicy: Noreuse}
