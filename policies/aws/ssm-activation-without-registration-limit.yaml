family: filled-in
title: An activation without a `registrationLimit` is replaced on every run
effect: phantom-replace
types: [aws:ssm/activation:Activation]
path: registrationLimit
value: 1
always: true
cause: Systems Manager sets the limit to 1, and removing it replaces the activation, which gives it a new code.
cure: Set `registrationLimit` to 1, the limit that is already in force.
fix: {safe: true}
proof: reported
sources:
  - https://github.com/pulumi/pulumi-aws/issues/1478
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ssm/func.resourceActivation.goindex
