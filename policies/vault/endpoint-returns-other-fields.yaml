title: A generic endpoint returns other fields than were written
effect: phantom-update
types: [vault:generic/endpoint:Endpoint]
table:
  - each: dataJson
    when: >-
      inputs.path.matches('^/?auth/(.+/roles?|.*userpass.*/users)/[^/]+$') && !isSet(inputs.?ignoreAbsentFields)
      && !isSet(inputs.?disableRead) && !['token_type', 'token_explicit_max_ttl'].all(k, k in json(self))
    examples:
      bad:
        - {at: dataJson, inputs: {path: auth/userpass/users/app, dataJson: {$json: {policies: [read]}}}}
  - compare: dataJson
    when: >-
      !inputs.?ignoreAbsentFields.orValue(false) && (json(output).exists(k, !(k in json(self))) || json(self).exists(k, !(k
      in json(output))))
cause: The provider compares all that Vault returns, with its defaults and without its write-only fields.
cure: "Set `ignoreAbsentFields: true`."
fix: {set: {$.ignoreAbsentFields: "true"}}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/website/docs/r/generic_endpoint.html.md]
examples:
  bad:
    - at: dataJson
      inputs: {path: plugin/config, dataJson: {$json: {policies: [read]}}}
      outputs: {dataJson: {$json: {policies: [read], token_ttl: 0}}}
  good:
    - inputs: {path: auth/userpass/users/app, ignoreAbsentFields: true, dataJson: {$json: {policies: [read]}}}
      outputs: {disableRead: false}
    - note: An endpoint that is never read keeps what was written.
      inputs: {path: auth/userpass/users/app, disableRead: true, dataJson: {$json: {policies: [read]}}}
      outputs: {ignoreAbsentFields: false}
    - note: A RADIUS user has no other fields.
      inputs: {path: auth/radius/users/app, dataJson: {$json: {policies: [read]}}}
