title: A delivery stream names a key while its encryption is off
effect: phantom-update
types: [aws:kinesis/firehoseDeliveryStream:FirehoseDeliveryStream]
versions: ">=5"
each: serverSideEncryption
when: "!self.?enabled.orValue(false) && (!empty(self.?keyArn) || self.?keyType.orValue('') == 'CUSTOMER_MANAGED_CMK')"
cause: The provider reads the key back only while `enabled` is true, and it is false by default.
cure: "Set `enabled: true` to encrypt the stream, or remove `keyArn` and `keyType`."
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/firehose/func.resourceDeliveryStreamFlatten.goindex]
examples:
  bad:
    - {at: serverSideEncryption, inputs: {serverSideEncryption: {enabled: false, keyType: CUSTOMER_MANAGED_CMK, keyArn: &key "arn:aws:kms:us-east-1:123456789012:key/1234abcd"}}}
  good:
    - inputs: {serverSideEncryption: {enabled: true, keyType: CUSTOMER_MANAGED_CMK, keyArn: *key}}
    - inputs: {serverSideEncryption: {enabled: false, keyType: AWS_OWNED_CMK}}
