title: A Network Firewall resource that asks for the AWS owned key is updated on every run
effect: phantom-update
types: [aws:networkfirewall/firewall:Firewall, aws:networkfirewall/firewallPolicy:FirewallPolicy, aws:networkfirewall/ruleGroup:RuleGroup]
versions: ">=6"
each: encryptionConfiguration
when: self.type == 'AWS_OWNED_KMS_KEY'
cause: The provider reads the AWS owned key as no block at all, and then plans to add the program's block.
cure: Remove `encryptionConfiguration`. The AWS owned key is the default.
fix: {remove: true, safe: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/networkfirewall/func.flattenEncryptionConfiguration.goindex]
examples:
  bad:
    - {at: encryptionConfiguration, inputs: {encryptionConfiguration: {type: AWS_OWNED_KMS_KEY}}}
  good:
    - inputs: {encryptionConfiguration: {type: CUSTOMER_KMS, keyId: "arn:aws:kms:us-east-1:123456789012:key/1"}}
