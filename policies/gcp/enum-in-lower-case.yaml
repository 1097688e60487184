title: An enum that is written in lower case or with hyphens changes on every run
effect: phantom-update
table:
  - types: [gcp:kms/cryptoKey:CryptoKey]
    each: versionTemplate.algorithm
    canonical: self.upperAscii().replace('-', '_')
    examples:
      bad:
        - at: versionTemplate.algorithm
          inputs: {versionTemplate: {algorithm: rsa-sign-pkcs1-4096-sha256}}
  - types: [gcp:kms/cryptoKey:CryptoKey]
    effect: phantom-replace
    compare: versionTemplate.protectionLevel
    when: self != output && self.upperAscii().replace('-', '_') == output
    fix: {set: output, safe: true}
    examples:
      bad:
        - at: versionTemplate.protectionLevel
          inputs: {versionTemplate: {protectionLevel: hsm}}
          outputs: {versionTemplate: {protectionLevel: HSM}}
  - types: [gcp:kms/cryptoKey:CryptoKey]
    effect: phantom-replace
    compare: purpose
    when: self != output && self.upperAscii().replace('-', '_') == output
    fix: {set: output, safe: true}
    examples:
      bad:
        - at: purpose
          inputs: {purpose: asymmetric-sign}
          outputs: {purpose: ASYMMETRIC_SIGN}
  - types: [gcp:storage/bucket:Bucket]
    each: storageClass
    canonical: self.upperAscii().replace('-', '_')
    examples:
      bad:
        - at: storageClass
          inputs: {storageClass: nearline}
    sources:
      - https://github.com/pulumi/pulumi/issues/3301
      - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/storage/resource_storage_bucket.go#L229
cause: The API accepts this spelling and returns the value in upper case with underscores, and the provider compares the text.
cure: Write the value in upper case with underscores.
fix: {safe: true}
proof: reported
sources:
  - https://github.com/hashicorp/terraform-provider-google/issues/20394
  - https://github.com/hashicorp/terraform-provider-google-beta/blob/v7.45.0/google-beta/services/kms/resource_kms_crypto_key.go#L251
examples:
  good:
    - type: gcp:kms/cryptoKey:CryptoKey
      inputs: {purpose: ASYMMETRIC_SIGN, versionTemplate: {algorithm: RSA_SIGN_PKCS1_4096_SHA256, protectionLevel: HSM}}
    - type: gcp:storage/bucket:Bucket
      inputs: {location: US, storageClass: NEARLINE}
