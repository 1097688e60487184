title: A stack set with a defaulted or `NoEcho` parameter is updated on every run
effect: phantom-update
types: [aws:cloudformation/stackSet:StackSet]
table:
  - compare: .
    when: outputs.parameters.exists(name, !(name in inputs.?parameters.orValue({})))
    property: parameters
  - compare: parameters.*
    when: output == '****' && self != output
    cause: &masked CloudFormation returns asterisks for a `NoEcho` parameter, and the provider compares them with the real value.
    cure: &secret >-
      Have the template read the secret from Secrets Manager. `ignoreChanges` also ends the diff, but a later update can
      then send `****` as the value.
  - when: >-
      !resource.?exists.orValue(false)
      && yaml(self.templateBody).Parameters.exists(name, !(name in self.?parameters.orValue({})))
    property: parameters
  - each: parameters.*
    when: yaml(inputs.templateBody).Parameters[key].NoEcho in [true, 'true']
    cause: *masked
    cure: *secret
cause: CloudFormation returns every parameter of the template, and the provider plans to remove those that the program lacks.
cure: >-
  Give every parameter of the template, those with a `Default` included. For a deployed stack set, copy the values from
  its outputs, since a new value reaches every stack, but never copy `****`, which hides a `NoEcho` value.
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/cloudformation_stack_set.html.markdown
examples:
  bad:
    - at: parameters
      inputs: {templateUrl: "https://example.com/vpc.json", parameters: {Stage: prod}}
      outputs: {parameters: {Stage: prod, Cidr: 10.0.0.0/16}}
    - at: parameters.Token
      inputs: {templateUrl: "https://example.com/vpc.json", parameters: {Token: example}}
      outputs: {parameters: {Token: "****"}}
    - at: parameters
      inputs: {templateBody: &defaulted {$json: {Parameters: {Cidr: {Type: String, Default: 10.0.0.0/16}}}}}
    - at: parameters.Token
      inputs: {templateBody: {$json: {Parameters: {Token: {Type: String, NoEcho: true}}}}, parameters: {Token: example}}
  good:
    - inputs: {templateBody: *defaulted, parameters: {Cidr: 10.0.0.0/16}}
    - {inputs: {templateBody: *defaulted}, ignoreChanges: [parameters.Cidr]}
    - inputs: {templateUrl: "https://example.com/vpc.json", parameters: {Stage: prod, Cidr: 10.0.0.0/16}}
      outputs: {stackSetId: example}
    - note: The template has no parameters.
      inputs: {templateUrl: "https://example.com/baseline.json"}
      outputs: {parameters: {}}
