title: An instance whose reserved range is given by name is replaced on every run
effect: phantom-replace
when: self.matches('^[a-z][-a-z0-9]*$')
table:
  - types: [gcp:filestore/instance:Instance]
    versions: <6.65
    each: networks[*].reservedIpRange
    fix: {upgrade: 6.65.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/8b4eb10c59be41b96ff605a908b9afe96ca4b237]
    examples:
      bad:
        - at: networks[0].reservedIpRange
          inputs: {networks: [{reservedIpRange: services}]}
  - types: [gcp:redis/instance:Instance]
    versions: <6.52
    each: reservedIpRange
    cure: Upgrade the provider to 6.52.0 or later. A deployed instance's state still holds the addresses, so put `{property}` in `ignoreChanges`, or it is replaced once more and loses its data.
    fix: {upgrade: 6.52.0}
    sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/716010a9956f0c7a4cf64a115f5042ad15e2093d]
    examples:
      bad:
        - at: reservedIpRange
          inputs: {reservedIpRange: services}
cause: The API returns the addresses that it took from the named range, and this provider version compares them with the name.
cure: Upgrade the provider to 6.65.0 or later. A deployed instance's state still holds the addresses, so put `{property}` in `ignoreChanges`, or it is replaced once more and loses its data.
risks: [replaces-resource, loses-data]
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/8b4eb10c59be41b96ff605a908b9afe96ca4b237]
examples:
  good:
    - type: gcp:filestore/instance:Instance
      version: 6.64.0
      inputs: {networks: [{reservedIpRange: 10.0.0.0/29}]}
