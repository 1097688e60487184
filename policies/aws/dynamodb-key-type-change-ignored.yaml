title: A new type for a table's key attribute is never applied
effect: missed-diff
types: [aws:dynamodb/table:Table]
# Since upstream 6.47 the type tells two attributes apart, but the diff is still cleared unless a global index changes too.
compare: attributes[*]
when: >-
  (self.name == inputs.hashKey || self.name == inputs.?rangeKey.orValue(''))
  && outputs.attributes.exists(stored, stored.name == self.name && stored.type != self.type)
property: type
symptom: the table keeps the key's old type.
cause: A key's type cannot change in place, and the provider plans no replacement for it.
cure: Declare a second table with the new key, move the data over, and then remove this one. Changing `name` instead replaces the table and deletes its items.
proof: reproduced
sources:
  - https://github.com/pulumi/pulumi-aws/issues/1057
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/dynamodb/func.resourceTable.goindex
examples:
  bad:
    - at: attributes[0].type
      inputs: {billingMode: PAY_PER_REQUEST, hashKey: id, attributes: [{name: id, type: S}]}
      outputs: {attributes: [{name: id, type: "N"}]}
      replay: {before: {attributes: [{name: id, type: "N"}]}}
  good:
    - note: The attributes are a set, and come back in any order.
      inputs: {billingMode: PAY_PER_REQUEST, hashKey: id, rangeKey: at, attributes: [{name: id, type: S}, {name: at, type: "N"}]}
      outputs: {attributes: [{name: at, type: "N"}, {name: id, type: S}]}
