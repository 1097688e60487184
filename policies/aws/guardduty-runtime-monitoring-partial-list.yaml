title: Runtime monitoring that lists only some of its agent settings differs from what GuardDuty returns
effect: phantom-replace
types: [aws:guardduty/detectorFeature:DetectorFeature]
when: >-
  self.name == 'RUNTIME_MONITORING' && !empty(self.?additionalConfigurations)
  && ['EKS_ADDON_MANAGEMENT', 'ECS_FARGATE_AGENT_MANAGEMENT', 'EC2_AGENT_MANAGEMENT'].exists(n, !(n in self.additionalConfigurations.map(c, c.name)))
property: additionalConfigurations
table:
  - {versions: ">=6.28, <7.10"}
  # Upstream 6.70 changed how both types treat entries that GuardDuty adds. The bounds err on the early side.
  - {versions: ">=7.10, <7.50", effect: refresh-drift}
  - {types: [aws:guardduty/organizationConfigurationFeature:OrganizationConfigurationFeature], versions: ">=6.28, <7.50"}
cause: GuardDuty always returns the EKS, Fargate and EC2 agent settings, and the provider plans to remove those that the program lacks.
cure: >-
  List `EKS_ADDON_MANAGEMENT`, `ECS_FARGATE_AGENT_MANAGEMENT` and `EC2_AGENT_MANAGEMENT`, and upgrade the provider if it
  rejects the last. Take their order and values from the outputs after a refresh, since another value
  turns an agent on or off.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/36695
  - https://github.com/schubergphilis/terraform-aws-mcaf-landing-zone/pull/220
  - https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__GuardDuty__Detector.HuntDetector.json
examples:
  bad:
    - at: additionalConfigurations
      version: 7.9.0
      inputs: &partial {name: RUNTIME_MONITORING, status: ENABLED, additionalConfigurations: [{name: ECS_FARGATE_AGENT_MANAGEMENT, status: ENABLED}]}
    - {at: additionalConfigurations, version: 7.30.0, inputs: *partial}
    - at: additionalConfigurations
      type: aws:guardduty/organizationConfigurationFeature:OrganizationConfigurationFeature
      version: 7.30.0
      inputs: {name: RUNTIME_MONITORING, autoEnable: ALL, additionalConfigurations: [{name: EC2_AGENT_MANAGEMENT, autoEnable: ALL}]}
  good:
    - version: 7.30.0
      inputs:
        name: RUNTIME_MONITORING
        status: ENABLED
        additionalConfigurations:
          - {name: EKS_ADDON_MANAGEMENT, status: DISABLED}
          - {name: ECS_FARGATE_AGENT_MANAGEMENT, status: ENABLED}
          - {name: EC2_AGENT_MANAGEMENT, status: DISABLED}
    - {version: 7.30.0, inputs: {name: EKS_RUNTIME_MONITORING, status: ENABLED, additionalConfigurations: [{name: EKS_ADDON_MANAGEMENT, status: ENABLED}]}}
