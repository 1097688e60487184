title: A token that lists the `default` policy is replaced
effect: refresh-drift
severity: high
types: [vault:index/token:Token]
each: policies
when: "'default' in self"
symptom: the token will be revoked and replaced after every refresh.
cause: The provider leaves `default` out when it reads the policies, and any difference in them replaces the token.
cure: >-
  Remove `default` from the list, since Vault adds it by itself. Do not leave the list empty: such a token gets all of
  its parent's policies. Refresh before the next update, or the shorter list replaces the token.
risks: [widens-access, replaces-resource]
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_token.go#L309]
examples:
  bad:
    - at: policies
      inputs: {policies: [default, app], ttl: 24h}
  good:
    - inputs: {policies: [app], ttl: 24h}
