family: filled-in
effect: refresh-drift
proof: documented
table:
  - id: cloudflare-infrastructure-target-network-unset
    types: [cloudflare:index/zeroTrustAccessInfrastructureTarget:ZeroTrustAccessInfrastructureTarget]
    versions: ">=6, <6.8"
    path: ip.ipv4.virtualNetworkId
    value: 0123abcd
    always: true
    cause: Cloudflare fills in the account's default virtual network, and these releases plan to remove it.
    cure: Upgrade the provider to 6.8.0 or later.
    fix: {upgrade: 6.8.0}
    sources: [https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.8.4/internal/services/zero_trust_access_infrastructure_target/schema.go]
  - id: cloudflare-device-profile-service-mode-unset
    types: [cloudflare:index/zeroTrustDeviceDefaultProfile:ZeroTrustDeviceDefaultProfile]
    versions: ">=6.2, <6.14"
    path: serviceModeV2
    value: {mode: warp}
    always: true
    cure: Upgrade the provider to 6.14.0 or later.
    fix: {upgrade: 6.14.0}
    sources:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.16.0/internal/services/zero_trust_device_default_profile/schema.go
      - https://github.com/cloudflare/cf-terraforming/blob/96600579454d27dd7c955b5bac506ecdbaaaa2b7/testdata/cloudflare/v5/cloudflare_zero_trust_device_default_profile.yaml
  - id: cloudflare-device-profile-split-tunnel-unset
    types: [cloudflare:index/zeroTrustDeviceCustomProfile:ZeroTrustDeviceCustomProfile]
    versions: ">=6.2, <6.8"
    path: excludes
    when: "!has(inputs.includes)"
    given: {description: Staff}
    value: [{address: 10.0.0.0/8}]
    always: true
    cause: Cloudflare gives the profile its default list of excluded addresses, and these releases plan to remove it.
    cure: Upgrade the provider to 6.8.0 or later.
    fix: {upgrade: 6.8.0}
    proof: reported
    sources: [https://github.com/cloudflare/terraform-provider-cloudflare/issues/5514, https://github.com/cloudflare/terraform-provider-cloudflare/pull/6005]
  - id: cloudflare-access-group-rules-unset
    types: [cloudflare:index/zeroTrustAccessGroup:ZeroTrustAccessGroup]
    versions: ">=6.2, <6.5"
    path: excludes
    given: {requires: []}
    value: []
    always: true
    cure: Upgrade the provider to 6.5.0 or later.
    fix: {upgrade: 6.5.0}
    sources:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.8.2/internal/services/zero_trust_access_group/normalizations.go
      - https://github.com/cloudflare/cf-terraforming/blob/96600579454d27dd7c955b5bac506ecdbaaaa2b7/testdata/cloudflare/v5/cloudflare_zero_trust_access_group.yaml
  - id: cloudflare-access-group-rules-unset
    types: [cloudflare:index/zeroTrustAccessGroup:ZeroTrustAccessGroup]
    versions: ">=6.2, <6.5"
    path: requires
    given: {excludes: []}
    value: []
    always: true
    cure: Upgrade the provider to 6.5.0 or later.
    fix: {upgrade: 6.5.0}
  - id: cloudflare-access-app-identity-providers-unset
    types: [cloudflare:index/zeroTrustAccessApplication:ZeroTrustAccessApplication]
    versions: ">=6, <6.5"
    path: allowedIdps
    when: inputs.type == 'self_hosted'
    given: {type: self_hosted}
    value: []
    always: true
    cure: Upgrade the provider to 6.5.0 or later.
    fix: {upgrade: 6.5.0}
    sources:
      - https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.8.2/internal/services/zero_trust_access_application/normalizations.go
      - https://github.com/cloudflare/cf-terraforming/blob/96600579454d27dd7c955b5bac506ecdbaaaa2b7/testdata/cloudflare/v5/cloudflare_zero_trust_access_application.yaml
