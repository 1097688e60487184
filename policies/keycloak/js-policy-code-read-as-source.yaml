title: A JavaScript policy's `code` is read back as the script's source
effect: refresh-drift
types: [keycloak:openid/clientJsPolicy:ClientJsPolicy]
each: code
when: self.startsWith('script-')
cause: The program names a deployed script, and Keycloak returns what the script holds.
cure: Add `code` to `ignoreChanges`. A later switch to another script is then not planned either.
fix: {ignore: true}
proof: documented
sources:
  - https://github.com/keycloak/terraform-provider-keycloak/blob/v5.9.0/docs/resources/openid_client_js_policy.md?plain=1#L13
examples:
  bad:
    - at: code
      inputs: {name: owner, code: script-owner.js}
  good:
    - inputs: {name: owner, code: script-owner.js}
      ignoreChanges: [code]
