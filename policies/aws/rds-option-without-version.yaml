title: An option group whose `S3_INTEGRATION` has no version is updated on every run
effect: phantom-update
types: [aws:rds/optionGroup:OptionGroup]
versions: ">=3, <6.3"
each: options[*]
when: self.optionName == 'S3_INTEGRATION' && empty(self.?version)
property: version
cause: RDS gives the option a version, and the provider then takes it for another option.
cure: Upgrade the provider to 6.3.0 or later.
fix: {upgrade: 6.3.0}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/14744, https://github.com/hashicorp/terraform-provider-aws/issues/33511]
examples:
  bad:
    - {at: "options[0].version", version: 5.42.0, inputs: &group {engineName: oracle-ee, options: [{optionName: S3_INTEGRATION}]}}
  good:
    - {version: 6.3.0, inputs: *group}
