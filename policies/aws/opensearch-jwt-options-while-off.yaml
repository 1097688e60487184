title: JWT options that are switched off are added again on every run
effect: phantom-update
types: [aws:opensearch/domain:Domain]
versions: ">=7.21"
each: advancedSecurityOptions.jwtOptions
when: self.enabled == false && inputs.advancedSecurityOptions.enabled
cause: The provider reads the block back only while it is enabled.
cure: Leave `jwtOptions` out once JWT authentication is off. If it is still on, deploy once before you remove the block.
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/opensearch/func.flattenAdvancedSecurityOptions.goindex]
examples:
  bad:
    - {at: advancedSecurityOptions.jwtOptions, inputs: {advancedSecurityOptions: {enabled: true, jwtOptions: {enabled: false, publicKey: key}}}}
  good:
    - inputs: {advancedSecurityOptions: {enabled: true, jwtOptions: {enabled: true, publicKey: key}}}
