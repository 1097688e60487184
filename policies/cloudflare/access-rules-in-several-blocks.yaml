title: An Access policy or group has more than one block of conditions in a list
effect: phantom-update
types:
  - cloudflare:index/accessGroup:AccessGroup
  - cloudflare:index/zeroTrustAccessGroup:ZeroTrustAccessGroup
  - cloudflare:index/accessPolicy:AccessPolicy
  - cloudflare:index/zeroTrustAccessPolicy:ZeroTrustAccessPolicy
versions: ">=5.29, <6"
each: "*"
when: key in ['includes', 'excludes', 'requires'] && size(self) > 1
table:
  - examples:
      bad:
        - at: includes
          inputs: &two {name: staff, includes: [{emailDomains: [example.com]}, {emails: [guest@example.net]}]}
  - types: [cloudflare:index/accessGroup:AccessGroup]
    versions: ">=5, <5.29"
    examples:
      bad:
        - {at: includes, inputs: *two}
  # These releases do not read a policy back when they create it.
  - types: [cloudflare:index/accessPolicy:AccessPolicy]
    versions: ">=5, <5.29"
    effect: refresh-drift
    examples:
      bad:
        - {at: includes, inputs: *two}
cause: The provider sends only the last block of `{property}`, and reads back one. The other blocks are not in force.
cure: >-
  Merge the blocks of `{property}` into one. That puts the lost conditions in force, which changes who has access, so
  check them first.
risks: [widens-access]
ignorable: false
proof: reported
sources:
  - https://github.com/cloudflare/terraform-provider-cloudflare/issues/1372
  - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.51.0/internal/sdkv2provider/resource_cloudflare_access_group.go
examples:
  good:
    - inputs: {name: staff, includes: [{emailDomains: [example.com], emails: [guest@example.net]}]}
    - type: cloudflare:index/zeroTrustAccessGroup:ZeroTrustAccessGroup
      version: 6.15.0
      inputs: {name: staff, includes: [{emailDomain: {domain: example.com}}, {email: {email: guest@example.net}}]}
