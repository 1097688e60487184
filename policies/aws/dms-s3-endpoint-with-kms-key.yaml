title: An S3 endpoint with `kmsKeyArn` is replaced on every run
effect: phantom-replace
types: [aws:dms/s3Endpoint:S3Endpoint]
versions: ">=7, <7.35"
each: kmsKeyArn
when: self != ''
cause: DMS does not use this key for S3 and never returns it.
cure: Remove `kmsKeyArn`, or upgrade the provider to 7.35.0 or later. The key that encrypts the files is `serverSideEncryptionKmsKeyId`.
fix: {upgrade: 7.35.0}
proof: documented
sources: [https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/dms/func.resourceS3Endpoint.goindex]
examples:
  bad:
    - {at: kmsKeyArn, inputs: {endpointType: target, kmsKeyArn: "arn:aws:kms:us-east-1:123456789012:key/1234abcd"}}
  good:
    - inputs: {endpointType: target, encryptionMode: SSE_KMS, serverSideEncryptionKmsKeyId: "arn:aws:kms:us-east-1:123456789012:key/1234abcd"}
