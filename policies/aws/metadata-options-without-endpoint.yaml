title: Metadata options without `httpEndpoint` are never sent
each: metadataOptions
when: "empty(self.?httpEndpoint) && (self.?httpTokens.orValue('') == 'required' || self.?httpPutResponseHopLimit.orValue(0) > 1)"
table:
  - types: [aws:ec2/launchConfiguration:LaunchConfiguration]
    effect: phantom-replace
    risks: [replaces-resource]
    cure: >-
      Set `httpEndpoint` to `enabled`, which replaces the configuration once more. The other options then take effect
      on new instances, so check that their software can use IMDSv2 if tokens are required.
  - types: [aws:ec2/launchTemplate:LaunchTemplate]
    versions: ">=4, <5.34"
    effect: phantom-update
    cure: >-
      Set `httpEndpoint` to `enabled`, or upgrade the provider to 5.35.0 or later. The other options then take effect
      on new instances, so check that their software can use IMDSv2 if tokens are required.
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-aws/pull/30107, https://github.com/hashicorp/terraform-provider-aws/issues/25909]
cause: The provider sends the other options only if `httpEndpoint` is set to `enabled`, so they are neither in force nor read back.
fix: {set: {httpEndpoint: "'enabled'"}}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/autoscaling/func.expandInstanceMetadataOptions.goindex]
examples:
  bad:
    - {at: metadataOptions, type: aws:ec2/launchConfiguration:LaunchConfiguration, inputs: {metadataOptions: {httpTokens: required}}}
    - {at: metadataOptions, type: aws:ec2/launchTemplate:LaunchTemplate, version: 5.30.0, inputs: {metadataOptions: {httpPutResponseHopLimit: 2}}}
  good:
    - {type: aws:ec2/launchConfiguration:LaunchConfiguration, inputs: {metadataOptions: {httpEndpoint: enabled, httpTokens: required}}}
    - {type: aws:ec2/launchTemplate:LaunchTemplate, version: 6.0.2, inputs: {metadataOptions: {httpTokens: required}}}
