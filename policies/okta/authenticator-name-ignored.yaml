title: An authenticator's name is not applied
effect: missed-diff
types: [okta:index/authenticator:Authenticator]
versions: ">=4.9"
compare: name
when: inputs.?legacyIgnoreName.orValue(true) && !empty(output) && self != output
cause: The provider hides every difference in `name` while `legacyIgnoreName` is true, which is the default.
cure: >-
  Write the name that Okta has, or set `legacyIgnoreName` to false to send yours. Leave that flag alone on a `custom_otp`
  authenticator, which the provider refuses to update.
proof: documented
sources: [https://github.com/okta/terraform-provider-okta/commit/93a91e25a35ad1dc9f54dd9d1cec5ca6d133909e]
examples:
  bad:
    - {at: name, inputs: {key: okta_email, name: Work mail, legacyIgnoreName: true}, outputs: {name: Email}}
  good:
    - {inputs: {key: okta_email, name: Email, legacyIgnoreName: true}, outputs: {name: Email}}
