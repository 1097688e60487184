title: DynamoDB returns a local index's `nonKeyAttributes` in another order
effect: refresh-drift
severity: high
symptom: this table will be replaced after every refresh.
types: [aws:dynamodb/table:Table]
compare: localSecondaryIndexes[*]
when: >-
  outputs.localSecondaryIndexes.exists(stored, stored.name == self.name && stored.nonKeyAttributes != self.nonKeyAttributes
    && size(stored.nonKeyAttributes) == size(self.nonKeyAttributes) && self.nonKeyAttributes.all(name, name in stored.nonKeyAttributes))
property: nonKeyAttributes
cause: DynamoDB keeps no order among the attributes, and the provider compares them as a list that forces a replacement.
cure: Write the attributes in the order of the table's outputs.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/dynamodb/func.resourceTable.goindex
  - https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/tests/corpus/AWS__DynamoDB__Table.Classic397C6F85.json
examples:
  bad:
    - {at: "localSecondaryIndexes[0].nonKeyAttributes", inputs: &index {localSecondaryIndexes: [{name: day, nonKeyAttributes: [price, total]}]}, outputs: {localSecondaryIndexes: [{name: day, nonKeyAttributes: [total, price]}]}}
  good:
    - {inputs: *index, outputs: {}}
