title: A rotation that names its secret by name is replaced on every run
effect: phantom-replace
types: [aws:secretsmanager/secretRotation:SecretRotation]
each: secretId
when: "self != '' && !self.startsWith('arn:')"
cause: The provider stores the secret's ARN, and a change to it replaces the rotation, which by default rotates the secret at once.
cure: Pass the secret's `arn` output.
proof: documented
sources:
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/secretsmanager/func.resourceSecretRotationRead.goindex
  - https://github.com/lgallard/terraform-aws-secrets-manager/issues/27
examples:
  bad:
    - {at: secretId, inputs: {secretId: db}}
  good:
    - {inputs: {secretId: "arn:aws:secretsmanager:us-east-1:123456789012:secret:db-AbCdEf"}}
