title: A prompt's screens are read back in alphabetical order
effect: phantom-update
types: [auth0:index/promptScreenPartials:PromptScreenPartials]
each: screenPartials
when: >-
  self.map(screen, screen.screenName) != self.map(screen, screen.screenName).sort()
  && self.all(screen, self.exists_one(other, other.screenName == screen.screenName))
cause: The provider sorts the screens by name when it reads them, and compares the lists by position.
cure: Sort `screenPartials` by `screenName`.
fix:
  set: self.map(screen, screen.screenName).sort().map(name, self.filter(screen, screen.screenName == name)[0])
  safe: true
proof: documented
sources: [https://github.com/auth0/terraform-provider-auth0/blob/v1.55.0/internal/auth0/prompt/flatten.go#L75]
examples:
  bad:
    - at: screenPartials
      inputs:
        promptType: login-passwordless
        screenPartials: [{screenName: login-passwordless-sms-otp}, {screenName: login-passwordless-email-code}]
  good:
    - inputs:
        promptType: login-passwordless
        screenPartials: [{screenName: login-passwordless-email-code}, {screenName: login-passwordless-sms-otp}]
