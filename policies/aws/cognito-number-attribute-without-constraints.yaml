title: A user pool's Number attribute without `numberAttributeConstraints` differs after a refresh
effect: refresh-drift
types: [aws:cognito/userPool:UserPool]
versions: ">=4"
each: schemas[*]
when: self.attributeDataType == 'Number' && !has(self.numberAttributeConstraints)
property: numberAttributeConstraints
cause: Cognito returns a block of limits for every Number attribute, so the stored entry differs from the program's.
cure: >-
  Give `numberAttributeConstraints`. On a pool that exists, refresh first and copy the stored block, even if it is
  empty, since any other change to an attribute fails the update.
proof: documented
sources:
  - https://github.com/upbound/terraform-provider-aws/blob/f2f0fdd63866b583c3b722434ace9b46b95fbe29/website/docs/r/cognito_user_pool.html.markdown
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/cognitoidp/func.flattenSchemaAttributeTypes.goindex
examples:
  bad:
    - {at: "schemas[0].numberAttributeConstraints", inputs: {schemas: [{name: age, attributeDataType: Number}]}}
  good:
    - {inputs: {schemas: [{name: age, attributeDataType: Number, numberAttributeConstraints: {minValue: "0"}}]}}
