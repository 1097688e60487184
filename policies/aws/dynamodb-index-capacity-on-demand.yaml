title: An index of an on-demand table sets a read or write capacity
effect: phantom-update
types: [aws:dynamodb/table:Table]
each: globalSecondaryIndexes[*].*
when: key in ['readCapacity', 'writeCapacity'] && inputs.billingMode == 'PAY_PER_REQUEST' && self > 0
# From 6.51 the indexes are saved as planned, unless one of them leaves a value to be computed.
table:
  - {versions: "<6.51"}
  - {versions: ">=6.51, <7", effect: refresh-drift}
  - versions: ">=7, <7.8"
    effect: refresh-drift
    when: >-
      key in ['readCapacity', 'writeCapacity'] && inputs.billingMode == 'PAY_PER_REQUEST' && self > 0
      && inputs.globalSecondaryIndexes.all(i, has(i.readCapacity) && has(i.writeCapacity))
  - versions: ">=7, <7.8"
    when: >-
      key in ['readCapacity', 'writeCapacity'] && inputs.billingMode == 'PAY_PER_REQUEST' && self > 0
      && !inputs.globalSecondaryIndexes.all(i, has(i.readCapacity) && has(i.writeCapacity))
  # `warmThroughput` is computed too, and from 7.17 so is either `hashKey` or `keySchemas`.
  - {versions: ">=7.8"}
cause: The capacity is not sent for a table that is billed by request, and DynamoDB reports 0.
cure: Remove `{property}`.
fix: {remove: true, safe: true}
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/dynamodb/func.expandGlobalSecondaryIndex.goindex
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/dynamodb/func.customDiffGlobalSecondaryIndex.goindex
examples:
  bad:
    - {at: "globalSecondaryIndexes[0].readCapacity", version: 6.10.0, inputs: {billingMode: PAY_PER_REQUEST, globalSecondaryIndexes: [{name: day, readCapacity: 5}]}}
    - {at: "globalSecondaryIndexes[0].writeCapacity", version: 6.60.0, inputs: {billingMode: PAY_PER_REQUEST, globalSecondaryIndexes: [{name: day, writeCapacity: 5}]}}
    - {at: "globalSecondaryIndexes[0].readCapacity", version: 7.5.0, inputs: {billingMode: PAY_PER_REQUEST, globalSecondaryIndexes: [{name: day, hashKey: day, readCapacity: 5, writeCapacity: 0}]}}
    - {at: "globalSecondaryIndexes[0].writeCapacity", version: 7.5.0, inputs: {billingMode: PAY_PER_REQUEST, globalSecondaryIndexes: [{name: day, hashKey: day, writeCapacity: 5}]}}
    - {at: "globalSecondaryIndexes[0].writeCapacity", version: 7.30.0, inputs: {billingMode: PAY_PER_REQUEST, globalSecondaryIndexes: [{name: day, hashKey: day, writeCapacity: 5}]}}
  good:
    - {inputs: {billingMode: PROVISIONED, globalSecondaryIndexes: [{name: day, readCapacity: 5, writeCapacity: 5}]}}
