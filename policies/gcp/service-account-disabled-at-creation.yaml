title: A service account that is created as disabled comes up enabled
effect: missed-diff
types: [gcp:serviceaccount/account:Account]
table:
  - each: disabled
    when: self == true && resource.exists == false
    symptom: the new account will be enabled, although the program disables it.
    examples:
      bad:
        - at: disabled
          exists: false
          inputs: {accountId: break-glass, disabled: true}
  - compare: disabled
    when: self == true && output == false
    examples:
      bad:
        - at: disabled
          inputs: {accountId: break-glass, disabled: true}
          outputs: {disabled: false}
symptom: the account is enabled, although the program disables it.
cause: The provider ignores `disabled` when it creates an account.
cure: Run a second update, which disables it.
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/website/docs/r/google_service_account.html.markdown]
examples:
  good:
    - inputs: {accountId: break-glass, disabled: true}
      outputs: {disabled: true}
    - inputs: {accountId: deployer, disabled: false}
      outputs: {disabled: false}
