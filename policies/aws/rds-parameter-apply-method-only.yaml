title: A parameter that changes only its apply method is planned after every refresh
effect: refresh-drift
types: [aws:rds/parameterGroup:ParameterGroup, aws:rds/clusterParameterGroup:ClusterParameterGroup]
compare: parameters[*]
when: >-
  outputs.parameters.exists(stored, stored.name == self.name && stored.value == self.value
    && stored.applyMethod.lowerAscii() != self.?applyMethod.orValue('immediate').lowerAscii())
property: applyMethod
cause: RDS ignores a new apply method when the value stays the same, as it does for a parameter set to its default.
cure: >-
  Set `applyMethod` to the one that RDS reports. Remove the parameter only if it has its default value, since removing
  it resets it.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/db_parameter_group.html.markdown]
examples:
  bad:
    - at: parameters[0].applyMethod
      inputs: {family: mysql8.0, parameters: [{name: default_password_lifetime, value: "0", applyMethod: immediate}]}
      outputs: {parameters: [{name: default_password_lifetime, value: "0", applyMethod: pending-reboot}]}
  good:
    - inputs: {family: mysql8.0, parameters: [{name: default_password_lifetime, value: "0", applyMethod: pending-reboot}]}
      outputs: {name: tuned}
    - inputs: {family: mysql8.0, parameters: [{name: default_password_lifetime, value: "90"}]}
      outputs: {parameters: [{name: default_password_lifetime, value: "90", applyMethod: immediate}]}
    - note: The method is stored as it was written.
      inputs: {family: mysql8.0, parameters: [{name: default_password_lifetime, value: "90", applyMethod: IMMEDIATE}]}
      outputs: {name: tuned}
