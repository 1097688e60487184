title: A table that names DynamoDB's own KMS key is updated on every run
effect: phantom-update
types: [aws:dynamodb/table:Table]
compare: serverSideEncryption
when: self.enabled && output.enabled && self.kmsKeyArn.contains(':key/') && empty(output.?kmsKeyArn)
property: kmsKeyArn
cause: The provider stores no ARN for the key behind `alias/aws/dynamodb`.
cure: If this is that key's ARN, remove `kmsKeyArn`, since `enabled` alone selects the same key. If it is a key of your own, the table is not using it, so deploy again.
fix: false
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/dynamodb/func.clearSSEDefaultKey.goindex
examples:
  bad:
    - {at: serverSideEncryption.kmsKeyArn, inputs: &key {serverSideEncryption: {enabled: true, kmsKeyArn: "arn:aws:kms:us-east-1:123456789012:key/1"}}, outputs: {serverSideEncryption: {enabled: true, kmsKeyArn: ""}}}
  good:
    - {inputs: *key, outputs: {}}
