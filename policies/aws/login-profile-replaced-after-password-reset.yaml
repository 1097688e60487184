title: A login profile is replaced once its user has reset the password
effect: refresh-drift
severity: high
types: [aws:iam/userLoginProfile:UserLoginProfile]
versions: ">=5, <=6.30.0"
each: passwordResetRequired
when: self == true
symptom: after the user's reset and a refresh, the profile will be replaced, and the user's password with it.
cause: IAM clears the flag when the user picks a password, and this provider version stores that.
cure: Add `passwordResetRequired` to `ignoreChanges`.
fix: {ignore: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/commit/318c0b4861b9fd478263ba8bb89b0f07b3301b70]
examples:
  bad: [{at: passwordResetRequired, inputs: {user: ada, passwordResetRequired: true}}]
  good:
    - inputs: {user: ada, passwordResetRequired: false}
    - {inputs: {user: ada, passwordResetRequired: true}, ignoreChanges: [passwordResetRequired]}
