title: A transfer job with an AWS access key is updated on every run
effect: phantom-update
types: [gcp:storage/transferJob:TransferJob]
versions: ">=6.10, <7.25"
each: transferSpec.awsS3DataSource.awsAccessKey
when: has(self.accessKeyId)
cause: The API does not return the key, so this provider version drops it from the state and plans to add it.
cure: Upgrade the provider to 7.25.0 or later.
fix: {upgrade: 7.25.0}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-google-beta/commit/f9eb1556e410e2580a5f8f5fc32ecafbeef766ab]
examples:
  bad:
    - at: transferSpec.awsS3DataSource.awsAccessKey
      inputs: {transferSpec: {awsS3DataSource: {awsAccessKey: {accessKeyId: example, secretAccessKey: example}}}}
  good:
    - inputs: {transferSpec: {awsS3DataSource: {bucketName: exports, roleArn: 'arn:aws:iam::123456789012:role/transfer'}}}
