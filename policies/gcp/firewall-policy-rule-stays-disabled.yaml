title: Turning off a network firewall policy rule's `disabled` is never applied
effect: missed-diff
types: [gcp:compute/networkFirewallPolicyRule:NetworkFirewallPolicyRule]
versions: ">=8.7, <9.5"
compare: disabled
when: self == false && output == true
symptom: the setting is still on, and no update will turn it off.
cause: This provider version leaves `false` out of its request, and the API keeps `true`.
cure: Upgrade the provider to 9.5.0 or later. The next update then turns the rule on, so check what it allows or denies first.
fix: {upgrade: 9.5.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/4e692a024092138a9abff0e48fadd104c48f18e3]
examples:
  bad:
    - {at: disabled, inputs: {disabled: false}, outputs: {disabled: true}}
  good:
    - {inputs: {disabled: false}, outputs: {}}
