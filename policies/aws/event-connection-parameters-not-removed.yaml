title: HTTP parameters that were removed from a connection stay, and are removed again on every run
effect: phantom-update
types: [aws:cloudwatch/eventConnection:EventConnection]
compare: authParameters
when: "!has(self.invocationHttpParameters) && !empty(output.?invocationHttpParameters)"
property: invocationHttpParameters
cause: The provider leaves the block out of its update, so EventBridge keeps the old parameters and still sends them.
cure: Put the block back, or move the API destinations to a new connection that lacks it.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/37814
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/events/func.expandUpdateConnectionAuthRequestParameters.goindex
examples:
  bad:
    - at: authParameters.invocationHttpParameters
      inputs: &plain {authorizationType: API_KEY, authParameters: {apiKey: {key: x-key, value: example}}}
      outputs: {authParameters: {apiKey: {key: x-key, value: example}, invocationHttpParameters: {headers: [{key: x-team, value: shop}]}}}
  good:
    - {inputs: *plain, outputs: {}}
