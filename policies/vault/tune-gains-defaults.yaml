title: An auth method's `tune` block is read back with Vault's defaults
effect: refresh-drift
types: [vault:jwt/authBackend:AuthBackend, vault:github/authBackend:AuthBackend]
each: tune
when: "!empty(self) && ['tokenType', 'defaultLeaseTtl', 'maxLeaseTtl'].exists(name, empty(self[?name]))"
table:
  - versions: ">=6.3.1, <7.4"
  # Older releases store a set as it is read back, even without a refresh.
  - {versions: ">=6, <6.3.1", effect: phantom-update}
cause: These releases store Vault's token type and lease times, and plan to remove those that the block lacks.
cure: Upgrade to 7.4.0 or later.
fix: {upgrade: 7.4.0}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/CHANGELOG.md?plain=1#L402"]
examples:
  bad:
    - at: tune
      inputs: {path: oidc, tune: {listingVisibility: unauth}}
    - at: tune
      version: 6.3.0
      inputs: {path: oidc, tune: {listingVisibility: unauth}}
  good:
    - inputs: {path: oidc, tune: {tokenType: default-service, defaultLeaseTtl: 1h, maxLeaseTtl: 8h}}
    - version: "7.4.0"
      inputs: {path: oidc, tune: {listingVisibility: unauth}}
