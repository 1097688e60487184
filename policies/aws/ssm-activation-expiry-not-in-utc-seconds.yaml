title: An activation whose expiry has milliseconds or an offset is replaced on every run
effect: phantom-replace
types: [aws:ssm/activation:Activation]
versions: ">=2"
each: expirationDate
when: self.matches('T[0-9:]{8}([.][0-9]+Z|([.][0-9]+)?[+-][0-9:]{5})$')
cause: The provider stores the time in UTC and in whole seconds, and compares it as text. JavaScript's `toISOString` adds milliseconds.
cure: Write the same time in UTC, in whole seconds and with a final `Z`.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ssm/func.resourceActivationRead.goindex
examples:
  bad:
    - {at: expirationDate, inputs: {iamRole: hybrid, registrationLimit: 5, expirationDate: "2030-01-01T00:00:00.000Z"}}
  good:
    - {inputs: {iamRole: hybrid, registrationLimit: 5, expirationDate: "2030-01-01T00:00:00Z"}}
