effect: phantom-update
types: [azuread:index/conditionalAccessPolicy:ConditionalAccessPolicy]
cure: Leave out `{property}`.
fix: {remove: true}
table:
  - id: azuread-conditional-access-empty-grant
    title: A conditional access policy whose `grantControls` hold no control is updated on every run
    versions: ">=5.40"
    each: grantControls
    # The provider needs one of the two blocks, so this one can go only beside the other.
    when: >-
      empty(self.?builtInControls) && empty(self.?customAuthenticationFactors) && empty(self.?termsOfUses)
      && empty(self.?authenticationStrengthPolicyId) && has(inputs.sessionControls)
    cause: Entra ID does not store an operator with nothing to apply it to.
    proof: reported
    sources: [https://github.com/hashicorp/terraform-provider-azuread/issues/1150]
    examples:
      bad: [{at: grantControls, inputs: {grantControls: {operator: AND, builtInControls: []}, sessionControls: {persistentBrowserMode: never}}}]
      good: [{inputs: {grantControls: {operator: OR, builtInControls: [mfa]}}}]
  - id: azuread-session-control-beside-every-time
    title: A session control beside sign-in every time is never applied, and is planned on every run
    versions: ">=6.6"
    each: sessionControls.*
    when: >-
      key in ['applicationEnforcedRestrictionsEnabled', 'disableResilienceDefaults'] && self == true
      && inputs.sessionControls.signInFrequencyInterval == 'everyTime'
    cause: Entra ID does not allow this control with a `signInFrequencyInterval` of `everyTime`, so the provider does not send it.
    cure: Move `{property}` to a policy of its own.
    fix: false
    proof: documented
    sources: ["https://github.com/hashicorp/terraform-provider-azuread/blob/v3.9.0/internal/services/conditionalaccess/conditionalaccess.go#L646-L656"]
    examples:
      bad: [{at: sessionControls.disableResilienceDefaults, inputs: {sessionControls: {signInFrequencyInterval: everyTime, disableResilienceDefaults: true}}}]
      good: [{inputs: {sessionControls: {signInFrequencyInterval: everyTime, disableResilienceDefaults: false}}}]
