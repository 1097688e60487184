title: An organization security policy whose display name is not returned is replaced on every run
effect: phantom-replace
types: [gcp:compute/organizationSecurityPolicy:OrganizationSecurityPolicy]
versions: <9.5
compare: displayName
when: self != '' && !isSet(output)
cause: The API does not return the name of a new policy, and the name cannot be changed in place.
cure: Upgrade the provider to 9.5.0 or later. The state still lacks the name, so the policy is replaced once more unless you put `displayName` in `ignoreChanges`.
risks: [replaces-resource]
fix: {upgrade: 9.5.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/27152c5860f0f255fd98f2494791f4a5acaaa4ff]
examples:
  bad:
    - {at: displayName, inputs: {displayName: edge}, outputs: {displayName: ""}}
  good:
    - {inputs: {displayName: edge}, outputs: {}}
