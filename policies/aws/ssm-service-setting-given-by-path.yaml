title: A service setting that is named by its path is updated on every run
effect: phantom-update
types: [aws:ssm/serviceSetting:ServiceSetting]
versions: ">=5, <7.2"
each: settingId
when: self.startsWith('/')
cause: This provider version stores the setting's ARN and compares it with the path.
cure: Upgrade the provider to 7.2.0 or later, or give the setting's full ARN.
fix: {upgrade: 7.2.0}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/43551
  - https://github.com/hashicorp/terraform-provider-aws/pull/43562
examples:
  bad:
    - {at: settingId, version: 7.1.0, inputs: {settingId: /ssm/parameter-store/high-throughput-enabled, settingValue: "true"}}
  good:
    - {version: 7.1.0, inputs: {settingId: "arn:aws:ssm:us-east-1:123456789012:servicesetting/ssm/parameter-store/high-throughput-enabled", settingValue: "true"}}
    - {version: 7.2.0, inputs: {settingId: /ssm/parameter-store/high-throughput-enabled, settingValue: "true"}}
