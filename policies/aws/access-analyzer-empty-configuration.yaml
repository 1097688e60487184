title: An analyzer with an empty `configuration` is replaced on every run
effect: phantom-replace
types: [aws:accessanalyzer/analyzer:Analyzer]
versions: ">=6.21"
each: configuration
when: empty(self) && inputs.?type.orValue('ACCOUNT') in ['ACCOUNT', 'ORGANIZATION']
cause: An analyzer of external access has no configuration, so the state lacks the block, and adding it forces a replacement.
cure: Leave `configuration` out.
fix: {remove: true, safe: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/37057
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/accessanalyzer/func.resourceAnalyzerCreate.goindex
examples:
  bad:
    - {at: configuration, inputs: {analyzerName: main, type: ACCOUNT, configuration: {}}}
  good:
    - {inputs: {analyzerName: main, type: ACCOUNT_UNUSED_ACCESS, configuration: {unusedAccess: {unusedAccessAge: 90}}}}
