title: New code uploaded to a fixed S3 key never reaches the function
effect: missed-diff
# A key that holds a hash or a version number changes with the code.
when: >-
  !has(self.s3ObjectVersion) && !has(self.sourceCodeHash) && !has(self.codeSha256)
  && !looksVersioned(self.s3Key)
property: s3Key
rival:
  types: [aws:s3/bucketObject:BucketObject, aws:s3/bucketObjectv2:BucketObjectv2]
  # An object that ignores its source is a placeholder, and something else deploys the code.
  property: source
  join:
    - {uses: s3Key, by: [key]}
symptom: new code will be uploaded, and Lambda will keep the old.
cause: The object is overwritten under the same key, so none of the inputs here change.
cure: Put a hash of the code in the key, set `sourceCodeHash`, or in a versioned bucket pass the object's `versionId` as `s3ObjectVersion`.
table:
  - types: [aws:lambda/function:Function]
  - types: [aws:lambda/layerVersion:LayerVersion]
    cure: >-
      Put a hash of the code in the key, or set `sourceCodeHash`. Either publishes a new layer version and deletes the
      old one, unless `skipDestroy` was deployed first.
    risks: [replaces-resource]
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-aws/issues/17989
  - https://github.com/hashicorp/terraform/issues/8829
examples:
  bad:
    - at: s3Key
      inputs: {role: "arn:aws:iam::123456789012:role/example", s3Bucket: code, s3Key: "${bundle.key}"}
      others:
        - {name: bundle, type: "aws:s3/bucketObjectv2:BucketObjectv2", inputs: {bucket: code, key: app.zip, source: {$asset: app.zip}}}
    - at: s3Key
      type: aws:lambda/layerVersion:LayerVersion
      inputs: {layerName: shared, s3Bucket: code, s3Key: "${bundle.key}"}
      others:
        - {name: bundle, type: "aws:s3/bucketObjectv2:BucketObjectv2", inputs: {bucket: code, key: shared.zip, source: {$asset: shared.zip}}}
  good:
    - inputs: {role: "arn:aws:iam::123456789012:role/example", s3Bucket: code, s3Key: "${bundle.key}", s3ObjectVersion: "${bundle.versionId}"}
      others:
        - {name: bundle, type: "aws:s3/bucketObjectv2:BucketObjectv2", inputs: {bucket: code, key: app.zip, source: {$asset: app.zip}}}
    - inputs: {role: "arn:aws:iam::123456789012:role/example", s3Bucket: code, s3Key: "${bundle.key}"}
      others:
        - {name: bundle, type: "aws:s3/bucketObjectv2:BucketObjectv2", inputs: {bucket: code, key: app-9f86d081.zip, source: {$asset: app.zip}}}
    - note: Something outside the stack uploads the code.
      inputs: {role: "arn:aws:iam::123456789012:role/example", s3Bucket: code, s3Key: app.zip}
    - {inputs: {s3Bucket: code, s3Key: "${bundle.key}"}, others: [{name: bundle, type: aws:s3/bucketObjectv2:BucketObjectv2, inputs: {bucket: code, key: app.zip, source: {$asset: app.zip}}, ignoreChanges: [source]}]}
