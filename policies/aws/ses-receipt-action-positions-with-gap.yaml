title: The actions of a receipt rule are numbered with a gap
effect: refresh-drift
types: [aws:ses/receiptRule:ReceiptRule]
table:
  - {versions: ">=6.51"}
  # These versions save a set as it is read back. Later ones save it as planned, until a refresh.
  - {versions: "<6.51", effect: phantom-update}
each: "*[*].position"
when: >-
  self > size(items(inputs.?addHeaderActions) + items(inputs.?bounceActions) + items(inputs.?lambdaActions)
  + items(inputs.?s3Actions) + items(inputs.?snsActions) + items(inputs.?stopActions) + items(inputs.?workmailActions))
cause: SES keeps only the order of the actions, and the provider numbers them from 1 when it reads them.
cure: Number the actions 1, 2, 3 and so on, in their present order.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/702
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/ses/func.resourceReceiptRuleRead.goindex
examples:
  bad:
    - {at: "lambdaActions[0].position", inputs: {s3Actions: [{bucketName: mail, position: 1}], lambdaActions: [{functionArn: "arn:aws:lambda:us-east-1:123456789012:function:sort", position: 10}]}}
    - {at: "s3Actions[0].position", version: 6.32.0, inputs: {s3Actions: [{bucketName: mail, position: 2}]}}
  good:
    - {inputs: {s3Actions: [{bucketName: mail, position: 1}], lambdaActions: [{functionArn: "arn:aws:lambda:us-east-1:123456789012:function:sort", position: 2}]}}
