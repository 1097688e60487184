title: An SQL workgroup with an `executionRole` is updated on every run
effect: phantom-update
types: [aws:athena/workgroup:Workgroup]
versions: ">=6"
compare: configuration
when: >-
  !empty(self.?executionRole) && empty(output.?executionRole) && !has(self.identityCenterConfiguration)
  && !self.?engineVersion.?selectedEngineVersion.orValue('AUTO').contains('Spark')
property: executionRole
cause: The role serves only Spark workgroups and those that use IAM Identity Center, and Athena does not return it for others.
cure: Remove `executionRole`.
fix: {remove: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/42995]
examples:
  bad:
    - at: configuration.executionRole
      inputs: {configuration: {executionRole: &role "arn:aws:iam::123456789012:role/athena"}}
      outputs: {configuration: {executionRole: ""}}
  good:
    - {inputs: {configuration: {executionRole: *role}}, outputs: {}}
    - {inputs: {configuration: {executionRole: *role, engineVersion: {selectedEngineVersion: PySpark engine version 3}}}, outputs: {}}
