title: A user's attribute that is written with `custom:` is updated on every run
effect: phantom-update
types: [aws:cognito/user:User]
each: attributes.*
when: key.startsWith('custom:')
cause: The provider stores a custom attribute without its prefix, so the program's key is always missing.
cure: Leave `custom:` out of the key. The provider adds it, except to the name of a standard attribute, such as `name` or `address`. For those, keep the prefix and add `attributes` to `ignoreChanges`.
proof: reproduced
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cognitoidp/func.flattenAttributeTypes.goindex
examples:
  bad:
    - {at: 'attributes["custom:team"]', inputs: {username: ada, attributes: {"custom:team": web}}, replay: &lab {needs: [{name: pool, type: aws:cognito/userPool:UserPool, inputs: {name: people, schemas: [{name: team, attributeDataType: String, mutable: true}]}}], written: {userPoolId: "${pool.id}"}}}
  good:
    - {inputs: {username: ada, attributes: {team: web}}, replay: *lab}
