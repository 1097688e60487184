title: A Lex prompt has no `promptAttemptsSpecifications`
effect: phantom-update
types: [aws:lex/v2modelsSlot:V2modelsSlot]
when: "!has(self.promptAttemptsSpecifications)"
property: promptAttemptsSpecifications
cause: Lex adds a default specification for the first attempt and each retry, which the provider plans to remove.
cure: Upgrade the provider to 7.1.0 or later, or write the specifications for `Initial` and each retry as the outputs show them.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/lexv2models_slot.html.markdown]
table:
  - each: valueElicitationSetting.promptSpecification
    versions: "<7.1"
  # An intent is saved as it was planned, until a refresh reads it.
  - types: [aws:lex/v2modelsIntent:V2modelsIntent]
    versions: "<7"
    effect: refresh-drift
    each: confirmationSetting.promptSpecification
    sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/lexv2models_intent.html.markdown]
examples:
  bad:
    - at: valueElicitationSetting.promptSpecification.promptAttemptsSpecifications
      version: 6.66.0
      inputs: &prompt {name: city, valueElicitationSetting: {slotConstraint: Required, promptSpecification: {maxRetries: 1}}}
    - {at: confirmationSetting.promptSpecification.promptAttemptsSpecifications, type: aws:lex/v2modelsIntent:V2modelsIntent, inputs: {confirmationSetting: {promptSpecification: {maxRetries: 1}}}}
  good:
    - {version: 6.66.0, inputs: {name: city, valueElicitationSetting: {slotConstraint: Optional}}}
    - {version: 7.10.0, inputs: *prompt}
