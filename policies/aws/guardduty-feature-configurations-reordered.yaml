title: GuardDuty returns a feature's additional configurations in its own order
effect: phantom-replace
types: [aws:guardduty/organizationConfigurationFeature:OrganizationConfigurationFeature]
compare: additionalConfigurations
when: size(output) > 0 && self.map(c, c.name) != output.map(c, c.name)
cause: The provider compares this list by position with the one that GuardDuty returns.
cure: List the same entries in the same order as the outputs.
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/44822]
table:
  - types: [aws:guardduty/organizationConfigurationFeature:OrganizationConfigurationFeature]
  - types: [aws:guardduty/memberDetectorFeature:MemberDetectorFeature]
    effect: refresh-drift
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/44823]
  - types: [aws:guardduty/detectorFeature:DetectorFeature]
    versions: "<7.10"
    effect: phantom-replace
    sources: [https://github.com/hashicorp/terraform-provider-aws/pull/44627]
examples:
  bad:
    - at: additionalConfigurations
      inputs:
        name: RUNTIME_MONITORING
        additionalConfigurations: [{name: EC2_AGENT_MANAGEMENT, autoEnable: ALL}, {name: ECS_FARGATE_AGENT_MANAGEMENT, autoEnable: ALL}, {name: EKS_ADDON_MANAGEMENT, autoEnable: NONE}]
      outputs:
        additionalConfigurations: &stored [{name: ECS_FARGATE_AGENT_MANAGEMENT, autoEnable: ALL}, {name: EC2_AGENT_MANAGEMENT, autoEnable: ALL}, {name: EKS_ADDON_MANAGEMENT, autoEnable: NONE}]
    - {at: additionalConfigurations, type: aws:guardduty/memberDetectorFeature:MemberDetectorFeature, inputs: {additionalConfigurations: [{name: EC2_AGENT_MANAGEMENT}, {name: EKS_ADDON_MANAGEMENT}]}, outputs: {additionalConfigurations: [{name: EKS_ADDON_MANAGEMENT}, {name: EC2_AGENT_MANAGEMENT}]}}
    - {at: additionalConfigurations, type: aws:guardduty/detectorFeature:DetectorFeature, version: 7.9.0, inputs: {additionalConfigurations: [{name: EC2_AGENT_MANAGEMENT}, {name: EKS_ADDON_MANAGEMENT}]}, outputs: {additionalConfigurations: [{name: EKS_ADDON_MANAGEMENT}, {name: EC2_AGENT_MANAGEMENT}]}}
  good:
    - inputs:
        name: RUNTIME_MONITORING
        additionalConfigurations: *stored
      outputs: {}
