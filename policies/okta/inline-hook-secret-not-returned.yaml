title: An inline hook whose `channelJson` holds a header secret is updated on every run
effect: phantom-update
types: [okta:inline/hook:Hook]
versions: ">=4.15, <5.1"
each: channelJson
when: "!empty(json(self).config.authScheme.value)"
cause: Okta does not return `config.authScheme.value`, and these releases store the JSON without it.
cure: Upgrade to 5.1.0 or later, and run one more update.
fix: {upgrade: 5.1.0}
proof: documented
sources: [https://github.com/okta/terraform-provider-okta/commit/f50804d801834e9edc34a2befbb3dd0f4353ce78]
examples:
  bad:
    - at: channelJson
      inputs: &hook
        name: tokens
        channelJson: {$json: {type: HTTP, config: {authScheme: {type: HEADER, key: Authorization, value: abc}}}}
  good:
    - {version: 5.1.0, inputs: *hook}
    - inputs: {name: tokens, channelJson: {$json: {type: HTTP, config: {uri: "https://example.com"}}}}
