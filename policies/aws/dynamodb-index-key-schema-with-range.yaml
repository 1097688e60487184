title: An index whose `keySchemas` has one range key is updated on every run
effect: phantom-update
types: [aws:dynamodb/table:Table]
versions: ">=7.17, <7.20"
each: globalSecondaryIndexes[*].keySchemas
when: size(self.filter(k, k.keyType == 'RANGE')) == 1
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
    - note: Several range keys are not read into `rangeKey`.
      inputs: {globalSecondaryIndexes: [{name: day, keySchemas: [{attributeName: day, keyType: HASH}, {attributeName: hour, keyType: RANGE}, {attributeName: minute, keyType: RANGE}]}]}
