title: An on-demand table sets a read or write capacity
effect: phantom-update
types: [aws:dynamodb/table:Table]
versions: "<4.34"
when: inputs.billingMode == 'PAY_PER_REQUEST' && self > 0
cause: DynamoDB reports a capacity of 0 for a table that is billed by request.
cure: Remove `{property}`.
fix: {remove: true, safe: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-aws/issues/17786]
table:
  - each: readCapacity
  - each: writeCapacity
examples:
  bad:
    - at: readCapacity
      inputs: {hashKey: id, billingMode: PAY_PER_REQUEST, readCapacity: 1}
    - {at: writeCapacity, inputs: {billingMode: PAY_PER_REQUEST, writeCapacity: 5}}
  good:
    - inputs: {hashKey: id, billingMode: PAY_PER_REQUEST}
    - inputs: {hashKey: id, billingMode: PROVISIONED, readCapacity: 1, writeCapacity: 1}
