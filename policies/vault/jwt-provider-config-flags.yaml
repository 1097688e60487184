title: A JWT backend whose `providerConfig` fetches groups or user details keeps being updated
effect: phantom-update
types: [vault:jwt/authBackend:AuthBackend]
versions: ">=6, <7.12"
each: providerConfig
when: "'fetch_groups' in self || 'fetch_user_info' in self"
cause: Vault returns these entries as booleans, which these releases fail to store in a map of strings.
cure: >-
  Upgrade to a release that wraps version 5.11.0 or later of Terraform's Vault provider. Pulumi's 7.11.0 does not yet.
fix: false
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-vault/commit/de1c10dbaabbc2aaf6daf31d839226d49e3849f6]
examples:
  bad:
    - {at: providerConfig, inputs: {type: oidc, providerConfig: {provider: gsuite, fetch_groups: "true"}}}
  good:
    - inputs: {type: oidc, providerConfig: {provider: azure}}
