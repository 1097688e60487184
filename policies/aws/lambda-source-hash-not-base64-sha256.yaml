title: A `sourceCodeHash` that is not a base64 SHA-256 differs on every run
effect: phantom-update
# Upstream 5.51 ended this. The bound is the last release known to be older.
versions: "<6.36"
each: sourceCodeHash
when: self != '' && !self.matches('^[A-Za-z0-9+/]{43}=$')
table:
  - {types: [aws:lambda/function:Function]}
  - types: [aws:lambda/layerVersion:LayerVersion]
    effect: phantom-replace
    sources: [https://github.com/hashicorp/terraform-provider-aws/issues/35478, https://github.com/hashicorp/terraform-provider-aws/issues/7185]
cause: This provider version stores the hash that Lambda computes, which is the package's SHA-256 in base64.
cure: Give the base64 of the package's binary SHA-256, or upgrade the provider to 6.40.0 or later.
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/17989
  - https://github.com/hashicorp/terraform/issues/20152
examples:
  bad:
    - at: sourceCodeHash
      type: aws:lambda/function:Function
      version: 5.42.0
      inputs: {s3Bucket: code, s3Key: app.zip, sourceCodeHash: 0cc175b9c0f1b6a831c399e269772661}
    - {at: sourceCodeHash, type: aws:lambda/layerVersion:LayerVersion, inputs: {sourceCodeHash: 9f86d081}}
  good:
    - type: aws:lambda/function:Function
      version: 5.42.0
      inputs: {s3Bucket: code, s3Key: app.zip, sourceCodeHash: ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=}
    - note: Later versions keep the hash as it is given.
      type: aws:lambda/function:Function
      version: 7.0.0
      inputs: {s3Bucket: code, s3Key: app.zip, sourceCodeHash: 0cc175b9c0f1b6a831c399e269772661}
