title: A delivery stream names a secret while its use of Secrets Manager is off
effect: phantom-update
types: [aws:kinesis/firehoseDeliveryStream:FirehoseDeliveryStream]
versions: ">=7"
each: "*.secretsManagerConfiguration"
when: self.enabled == false && (!empty(self.?secretArn) || !empty(self.?roleArn))
cause: The provider reads the secret and its role back only while `enabled` is true.
cure: Remove `secretArn` and `roleArn` from this block. Changing `enabled` would replace the stream.
fix: {remove: [secretArn, roleArn], safe: true}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/firehose/func.flattenSecretsManagerConfiguration.goindex]
examples:
  bad:
    - {at: httpEndpointConfiguration.secretsManagerConfiguration, inputs: {httpEndpointConfiguration: {secretsManagerConfiguration: {enabled: false, secretArn: &secret "arn:aws:secretsmanager:us-east-1:123456789012:secret:key-AbCdEf"}}}}
  good:
    - inputs: {httpEndpointConfiguration: {secretsManagerConfiguration: {enabled: true, secretArn: *secret}}}
