title: A function with a KMS key and no environment variables is updated on every run
effect: phantom-update
types: [aws:lambda/function:Function]
# Lambda also uses the key for images, snapshots and an encrypted package. Once there is a stored value, it decides.
table:
  - compare: kmsKeyArn
    when: self != '' && empty(output) && empty(inputs.?environment.?variables)
  - each: kmsKeyArn
    when: >-
      self != '' && !resource.?exists.orValue(false) && empty(inputs.?environment.?variables)
      && inputs.packageType == 'Zip' && !has(inputs.snapStart) && !has(inputs.sourceKmsKeyArn)
      && !has(inputs.durableConfig) && !has(inputs.capacityProviderConfig)
cause: The key encrypts environment variables, and Lambda does not save it for a function that has none.
cure: Remove `kmsKeyArn`, or add a variable. To encrypt the package, use `sourceKmsKeyArn`.
fix: {remove: true}
proof: documented
sources: [https://github.com/hashicorp/terraform-provider-aws/blob/v6.74.0/website/docs/r/lambda_function.html.markdown]
examples:
  bad:
    - at: kmsKeyArn
      inputs: {handler: main.run, kmsKeyArn: "arn:aws:kms:us-east-1:123456789012:key/11111111-2222-4333-8444-555555555555"}
      outputs: {kmsKeyArn: ""}
    - at: kmsKeyArn
      inputs: {packageType: Zip, handler: main.run, kmsKeyArn: "arn:aws:kms:us-east-1:123456789012:key/11111111-2222-4333-8444-555555555555"}
  good:
    - inputs:
        kmsKeyArn: arn:aws:kms:us-east-1:123456789012:key/11111111-2222-4333-8444-555555555555
        environment: {variables: {MODE: fast}}
      outputs: {version: $LATEST}
    - note: Lambda keeps the key of an image.
      inputs: {packageType: Image, kmsKeyArn: "arn:aws:kms:us-east-1:123456789012:key/11111111-2222-4333-8444-555555555555"}
      outputs: {version: $LATEST}
