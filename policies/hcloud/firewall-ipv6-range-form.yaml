title: A firewall's IPv6 range is not in its shortest form
effect: phantom-update
types: [hcloud:index/firewall:Firewall]
# These releases store a set as it is read back, even without a refresh.
versions: ">=1, <1.18"
# The provider puts the range in lower case itself.
when: self.contains(':') && ip(self) != self.lowerAscii()
canonical: ip(self)
table:
  - each: rules[*].sourceIps[*]
    examples:
      bad: [{at: "rules[0].sourceIps[0]", inputs: {rules: [{direction: in, protocol: icmp, sourceIps: ["::0/0"]}]}}]
      good: [{inputs: {rules: [{direction: in, protocol: icmp, sourceIps: ["::/0", 0.0.0.0/0]}]}}]
  - each: rules[*].destinationIps[*]
    examples:
      bad: [{at: "rules[0].destinationIps[0]", inputs: {rules: [{direction: out, protocol: icmp, destinationIps: ["::0/0"]}]}}]
cause: The range is read back in its shortest form, and these releases compare it as text.
cure: Write the shortest form, such as `::/0`.
fix: {safe: true}
proof: reported
sources: [https://github.com/hetznercloud/terraform-provider-hcloud/issues/870, https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.45.0/internal/firewall/resource.go]
