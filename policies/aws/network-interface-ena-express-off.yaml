title: A network interface that declares ENA Express as off is updated on every run
effect: phantom-update
types: [aws:ec2/networkInterface:NetworkInterface]
versions: ">=7.27"
each: enaSrdSpecification
when: "!self.?enaSrdEnabled.orValue(false)"
cause: The provider reads ENA Express that is off as no block at all, and then plans to add the program's block.
cure: Leave `enaSrdSpecification` out while ENA Express is off.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ec2/func.resourceNetworkInterfaceFlatten.goindex]
examples:
  bad:
    - {at: enaSrdSpecification, inputs: {enaSrdSpecification: {enaSrdEnabled: false}}}
  good:
    - inputs: {enaSrdSpecification: {enaSrdEnabled: true}}
