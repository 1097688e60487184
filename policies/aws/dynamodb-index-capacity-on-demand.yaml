title: An index of an on-demand table sets a read or write capacity
effect: refresh-drift
types: [aws:dynamodb/table:Table]
when: inputs.billingMode == 'PAY_PER_REQUEST' && self > 0
table:
  - {versions: "<7", each: "globalSecondaryIndexes[*].readCapacity"}
  - {versions: "<7", each: "globalSecondaryIndexes[*].writeCapacity"}
  # The indexes are saved as planned only if none of them leaves a value to be computed.
  - versions: ">=7"
    each: globalSecondaryIndexes[*].*
    when: >-
      key in ['readCapacity', 'writeCapacity'] && inputs.billingMode == 'PAY_PER_REQUEST' && self > 0
      && inputs.globalSecondaryIndexes.all(i, has(i.hashKey) && has(i.readCapacity) && has(i.writeCapacity))
  - versions: ">=7"
    effect: phantom-update
    each: globalSecondaryIndexes[*].*
    when: >-
      key in ['readCapacity', 'writeCapacity'] && inputs.billingMode == 'PAY_PER_REQUEST' && self > 0
      && !inputs.globalSecondaryIndexes.all(i, has(i.hashKey) && has(i.readCapacity) && has(i.writeCapacity))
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
    - {at: "globalSecondaryIndexes[0].writeCapacity", version: 6.10.0, inputs: {billingMode: PAY_PER_REQUEST, globalSecondaryIndexes: [{name: day, writeCapacity: 5}]}}
    - {at: "globalSecondaryIndexes[0].readCapacity", version: 7.30.0, inputs: {billingMode: PAY_PER_REQUEST, globalSecondaryIndexes: [{name: day, hashKey: day, readCapacity: 5, writeCapacity: 0}]}}
    - {at: "globalSecondaryIndexes[0].writeCapacity", version: 7.30.0, inputs: {billingMode: PAY_PER_REQUEST, globalSecondaryIndexes: [{name: day, hashKey: day, writeCapacity: 5}]}}
  good:
    - {inputs: {billingMode: PROVISIONED, globalSecondaryIndexes: [{name: day, readCapacity: 5, writeCapacity: 5}]}}
