title: An index whose `keySchemas` has a range key is updated on every run
effect: phantom-update
types: [aws:dynamodb/table:Table]
versions: ">=7.17, <7.20"
each: globalSecondaryIndexes[*].keySchemas
when: self.exists(k, k.keyType == 'RANGE')
cause: This provider version also reads the key into `rangeKey`, and plans to clear that.
cure: Upgrade the provider to 7.20.0 or later.
fix: {upgrade: 7.20.0}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/pull/46442]
examples:
  bad:
    - {at: "globalSecondaryIndexes[0].keySchemas", inputs: {globalSecondaryIndexes: [{name: day, keySchemas: [{attributeName: day, keyType: HASH}, {attributeName: time, keyType: RANGE}]}]}}
  good:
    - {inputs: {globalSecondaryIndexes: [{name: day, keySchemas: [{attributeName: day, keyType: HASH}]}]}}
