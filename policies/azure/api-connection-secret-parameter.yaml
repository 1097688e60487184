title: An API connection with a secret parameter is updated on every run
effect: phantom-update
types: [azure:connections/apiConnection:ApiConnection]
each: parameterValues.*
when: key.matches('(?i)(password|secret|connectionString|(access|api|shared|account)_?key)$')
cause: Azure does not return secret parameters, so the state never holds this one.
cure: >-
  Add `parameterValues` to `ignoreChanges`, and take it out again to change a parameter or rotate the secret.
fix: {ignore: [$.parameterValues]}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/api_connection.html.markdown]
table:
  - versions: ">=6.22"
  - versions: ">=5, <6.22"
    effect: phantom-replace
    cure: Add `parameterValues` to `ignoreChanges`. Take it out again to change a parameter or rotate the secret, which in this version replaces the connection.
    examples:
      bad: [{at: parameterValues.password, version: 6.21.0, inputs: {parameterValues: {password: example}}}]
examples:
  bad:
    - at: parameterValues.connectionString
      inputs: {parameterValues: {connectionString: "${unknown}"}}
    - at: parameterValues.accessKey
      inputs: {parameterValues: {accountName: files, accessKey: {$secret: example}}}
  good:
    - inputs: {parameterValues: {connectionString: "${unknown}"}}
      ignoreChanges: [parameterValues]
    - inputs: {parameterValues: {vaultName: secrets}}
