title: A user pool's String attribute without length limits differs on every run
effect: phantom-update
types: [aws:cognito/userPool:UserPool]
each: schemas[*]
when: self.attributeDataType == 'String' && !has(self.stringAttributeConstraints)
property: stringAttributeConstraints
table:
  - {versions: "<3.36", effect: phantom-replace, risks: [replaces-resource, loses-data]}
  - {versions: ">=3.36, <6"}
cause: Cognito returns length limits for every String attribute, so the stored entry differs from the program's.
cure: Give `stringAttributeConstraints`, or upgrade to version 6. On a pool that exists, copy the stored limits, since other limits fail the update or replace the pool with all its users.
proof: reported
sources:
  - https://github.com/pulumi/pulumi-aws/issues/1237
  - https://github.com/hashicorp/terraform-provider-aws/issues/21654
examples:
  bad:
    - at: schemas[0].stringAttributeConstraints
      version: 3.13.0
      inputs: {schemas: [{name: email, attributeDataType: String, required: true}]}
    - at: schemas[0].stringAttributeConstraints
      version: 5.42.0
      inputs: {schemas: [{name: tenant, attributeDataType: String}]}
  good:
    - version: 5.42.0
      inputs: {schemas: [{name: email, attributeDataType: String, stringAttributeConstraints: {minLength: "0", maxLength: "2048"}}]}
    - {version: 5.42.0, inputs: {schemas: [{name: trial, attributeDataType: Boolean}]}}
