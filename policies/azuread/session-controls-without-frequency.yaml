title: Session controls without a sign-in frequency are updated on every run
effect: phantom-update
types: [azuread:index/conditionalAccessPolicy:ConditionalAccessPolicy]
versions: ">=5.44, <5.50"
each: sessionControls
when: >-
  !hasUnknown(self) && !isSet(self.?signInFrequency) && self.signInFrequencyInterval == 'timeBased'
  && self.signInFrequencyAuthenticationType == 'primaryAndSecondaryAuthentication'
  && (isSet(self.?applicationEnforcedRestrictionsEnabled) || isSet(self.?cloudAppSecurityPolicy) || isSet(self.?persistentBrowserMode))
property: signInFrequencyInterval
cause: This version gives the frequency's interval and type a default, but sends and reads them only with a sign-in frequency.
cure: Upgrade the provider.
fix: {upgrade: 5.50.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azuread/pull/1382]
examples:
  bad:
    - at: sessionControls.signInFrequencyInterval
      inputs: {sessionControls: {persistentBrowserMode: never, signInFrequencyInterval: timeBased, signInFrequencyAuthenticationType: primaryAndSecondaryAuthentication}}
  good:
    - inputs:
        sessionControls:
          {persistentBrowserMode: never, signInFrequency: 4, signInFrequencyPeriod: hours, signInFrequencyInterval: timeBased, signInFrequencyAuthenticationType: primaryAndSecondaryAuthentication}
