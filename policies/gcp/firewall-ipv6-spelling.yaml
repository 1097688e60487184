title: A firewall range that spells an IPv6 prefix differently from the API is updated again and again
effect: phantom-update
when: self.exists(range, !(range in output) && output.exists(stored, ip(stored) == ip(range)))
table:
  - types: [gcp:compute/firewall:Firewall]
    versions: ">=7.36, <9.11"
    effect: refresh-drift
    each: sourceRanges[*]
    when: self.contains(':')
    canonical: ip(self)
    cure: &shortest Write the range in its shortest form, or upgrade the provider to 9.11.0.
  - types: [gcp:compute/firewall:Firewall]
    versions: "<7.36"
    each: sourceRanges[*]
    when: self.contains(':')
    canonical: ip(self)
    cure: *shortest
  - {types: [gcp:compute/firewall:Firewall], effect: refresh-drift, compare: destinationRanges}
  - {types: [gcp:compute/firewallPolicyRule:FirewallPolicyRule, gcp:compute/networkFirewallPolicyRule:NetworkFirewallPolicyRule], compare: match.srcIpRanges}
  - {types: [gcp:compute/firewallPolicyRule:FirewallPolicyRule, gcp:compute/networkFirewallPolicyRule:NetworkFirewallPolicyRule], compare: match.destIpRanges}
cause: The API rewrites IPv6 ranges, and the provider compares them as text.
cure: Write the range as the state holds it.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/23169
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/compute/resource_compute_firewall.go
examples:
  bad:
    - at: sourceRanges[0]
      type: gcp:compute/firewall:Firewall
      version: 9.10.0
      inputs: {network: main, allows: [{protocol: tcp}], sourceRanges: ["2001:0db8:0:0::/64"]}
    - at: sourceRanges[0]
      type: gcp:compute/firewall:Firewall
      version: 7.20.0
      inputs: {network: main, allows: [{protocol: tcp}], sourceRanges: ["2001:0db8:0:0::/64"]}
    - at: destinationRanges
      type: gcp:compute/firewall:Firewall
      inputs: {network: main, direction: EGRESS, denies: [{protocol: all}], destinationRanges: ["0::0/0"]}
      outputs: {destinationRanges: ["::/0"]}
    - at: match.srcIpRanges
      type: gcp:compute/firewallPolicyRule:FirewallPolicyRule
      inputs: {match: {srcIpRanges: [2001:0db8::/32]}}
      outputs: {match: {srcIpRanges: [2001:db8::/32]}}
    - at: match.destIpRanges
      type: gcp:compute/firewallPolicyRule:FirewallPolicyRule
      inputs: {match: {destIpRanges: [2001:0db8::/32]}}
      outputs: {match: {destIpRanges: [2001:db8::/32]}}
  good:
    - type: gcp:compute/firewall:Firewall
      version: 9.10.0
      inputs: {network: main, allows: [{protocol: tcp}], sourceRanges: ["2001:db8::/64"]}
    - type: gcp:compute/firewall:Firewall
      version: 9.11.0
      inputs: {network: main, allows: [{protocol: tcp}], sourceRanges: ["2001:0db8:0:0::/64"]}
    - type: gcp:compute/firewall:Firewall
      inputs: {network: main, direction: EGRESS, denies: [{protocol: all}], destinationRanges: [192.0.2.0/24, 10.0.0.0/8]}
      outputs: {destinationRanges: [10.0.0.0/8, 192.0.2.0/24]}
