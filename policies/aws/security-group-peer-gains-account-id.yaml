title: A rule names another account's security group by its bare id
effect: refresh-drift
types: [aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule, aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule]
compare: referencedSecurityGroupId
when: output.endsWith('/' + self)
cause: The provider reads a group of another account as `ACCOUNT/GROUP`.
cure: Add `referencedSecurityGroupId` to `ignoreChanges`. Take it out while you edit the rule, since an update that sends the stored `ACCOUNT/GROUP` fails.
fix: {ignore: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/pull/45971
  - https://github.com/hashicorp/terraform-provider-aws/issues/43338
examples:
  bad:
    - at: referencedSecurityGroupId
      inputs: {securityGroupId: sg-01, ipProtocol: "-1", referencedSecurityGroupId: sg-02}
      outputs: {referencedSecurityGroupId: 123456789012/sg-02}
  good:
    - inputs: {securityGroupId: sg-01, ipProtocol: "-1", referencedSecurityGroupId: sg-02}
      outputs: {}
    - note: The account is written out.
      inputs: {securityGroupId: sg-01, ipProtocol: "-1", referencedSecurityGroupId: 123456789012/sg-02}
      outputs: {securityGroupRuleId: sgr-01}
