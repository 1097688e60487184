title: An Elasticsearch domain that names its KMS key by alias is replaced on every run
effect: phantom-replace
types: [aws:elasticsearch/domain:Domain]
each: encryptAtRest.kmsKeyId
when: self.matches('(^|:)alias/') && inputs.encryptAtRest.enabled
cause: AWS resolves the alias and returns the key's ARN, so the stored value never equals the input.
cure: >-
  Pass the alias's `targetKeyArn`. For a deployed domain, check that this is the ARN in its outputs, since an alias may
  have moved and another key replaces the domain.
proof: reported
sources:
  - https://github.com/lgallard/terraform-aws-elasticsearch/issues/27
  - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/v6.58.0/index/internal/service/elasticsearch/func.suppressEquivalentKMSKeyIDs.goindex
examples:
  bad:
    - {at: encryptAtRest.kmsKeyId, inputs: {encryptAtRest: {enabled: true, kmsKeyId: alias/aws/es}}}
  good:
    - inputs: {encryptAtRest: {enabled: true, kmsKeyId: 11111111-2222-4333-8444-555555555555}}
