title: An Oracle option with no `version` is written again on every run
# The options are a set, which these releases store as it was read, even when they create the group.
effect: phantom-update
types: [aws:rds/optionGroup:OptionGroup]
versions: "<6.3"
each: options[*]
when: self.optionName in ['S3_INTEGRATION', 'SQLT'] && empty(self.?version)
property: version
cause: RDS picks a version for this option, and this provider version takes the result for a different option.
cure: Upgrade the provider to 6.3.0 or later, or set `version` to the one that RDS shows for the option.
fix: {upgrade: 6.3.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/commit/4f743e34a29ee573dc1e7c01df36d534df8d6143
examples:
  bad:
    - {at: "options[0].version", inputs: {engineName: oracle-ee, options: [{optionName: S3_INTEGRATION}]}}
  good:
    - inputs: {engineName: oracle-ee, options: [{optionName: S3_INTEGRATION, version: "1.0"}, {optionName: Timezone}]}
