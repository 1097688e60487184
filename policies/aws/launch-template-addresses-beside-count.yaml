title: A launch template's interface has both a count and a list of IPv4 addresses
effect: refresh-drift
types: [aws:ec2/launchTemplate:LaunchTemplate]
versions: ">=7"
each: networkInterfaces[*]
when: self.ipv4AddressCount > 0 && size(self.ipv4Addresses) > 0
property: ipv4Addresses
cause: The provider sends only the count, so the addresses are not assigned and not read back.
cure: >-
  Remove `ipv4Addresses`, or remove `ipv4AddressCount` to have the addresses assigned. Either can add a template version,
  which replaces the instances that follow the latest one.
fix: {remove: true}
risks: [replaces-resource]
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.expandLaunchTemplateInstanceNetworkInterfaceSpecificationRequest.goindex]
examples:
  bad:
    - {at: "networkInterfaces[0].ipv4Addresses", inputs: {networkInterfaces: [{ipv4AddressCount: 1, ipv4Addresses: [10.0.0.5]}]}}
  good:
    - inputs: {networkInterfaces: [{ipv4AddressCount: 0, ipv4Addresses: [10.0.0.5]}]}
    - inputs: {networkInterfaces: [{ipv4AddressCount: 1, ipv4Addresses: []}]}
