title: An association for `AWS-RunPatchBaselineAssociation` gains a parameter
effect: refresh-drift
types: [aws:ssm/association:Association]
each: parameters
when: inputs.name == 'AWS-RunPatchBaselineAssociation' && size(self) > 0 && !has(self.AssociationId)
property: AssociationId
cause: Systems Manager writes the association's own id into its parameters, and the provider plans to remove it.
cure: Add `parameters.AssociationId` to `ignoreChanges`.
fix: {ignore: true}
proof: documented
sources:
  - https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/internal/service/ssm/association_test.go
examples:
  bad:
    - {at: parameters.AssociationId, inputs: {name: AWS-RunPatchBaselineAssociation, parameters: {Operation: Scan}}}
  good:
    - {inputs: {name: AWS-RunPatchBaseline, parameters: {Operation: Scan}}}
