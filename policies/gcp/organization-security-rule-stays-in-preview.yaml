title: Turning off an organization security policy rule's `preview` is never applied
effect: missed-diff
types: [gcp:compute/organizationSecurityPolicyRule:OrganizationSecurityPolicyRule]
versions: <9.31
compare: preview
when: self == false && output == true
symptom: the setting is still on, and no update will turn it off.
cause: This provider version leaves `false` out of its request, and the API keeps `true`.
cure: Upgrade the provider to 9.31.0 or later. The rule is then enforced.
fix: {upgrade: 9.31.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/e0a711b09647f658c5e12753c409d24ef17aaae4]
examples:
  bad:
    - {at: preview, inputs: {preview: false}, outputs: {preview: true}}
  good:
    - {inputs: {preview: false}, outputs: {}}
