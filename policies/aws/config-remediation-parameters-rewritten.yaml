title: The parameters of a remediation are not sorted by name
effect: phantom-update
types: [aws:cfg/remediationConfiguration:RemediationConfiguration]
versions: ">=5.42"
proof: documented
sources: &source
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/configservice/func.flattenRemediationParameterValues.goindex
table:
  - each: parameters
    when: self.map(p, p.name) != self.map(p, p.name).sort()
    cause: The provider stores the parameters sorted by name, and compares the list by position.
    cure: Sort `parameters` by `name`, with capitals before lower-case letters.
    examples:
      bad:
        - {at: parameters, inputs: {parameters: [{name: BucketName, resourceValue: RESOURCE_ID}, {name: AutomationAssumeRole, staticValue: fixer}]}}
      good:
        - {inputs: {parameters: [{name: AutomationAssumeRole, staticValue: fixer}, {name: BucketName, resourceValue: RESOURCE_ID}]}}
  - id: aws-config-remediation-list-of-one-value
    title: A remediation parameter with one value in `staticValues` is updated on every run
    sources: *source
    each: parameters[*].staticValues
    when: size(self) == 1
    cause: The provider reads a single value back into `staticValue`.
    cure: Give the value as `staticValue` instead.
    examples:
      bad:
        - {at: "parameters[0].staticValues", inputs: {parameters: [{name: Ports, staticValues: ["22"]}]}}
      good:
        - {inputs: {parameters: [{name: Ports, staticValues: ["22", "3389"]}]}}
