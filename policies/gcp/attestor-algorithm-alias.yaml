title: An attestor whose key has Cloud KMS's name for its algorithm is updated on every run
effect: phantom-update
types: [gcp:binaryauthorization/attestor:Attestor]
versions: "<6.26"
each: attestationAuthorityNote.publicKeys[*].pkixPublicKey.signatureAlgorithm
when: "self.matches('^EC_SIGN_P(256_SHA256|384_SHA384|521_SHA512)$')"
cause: The API returns the same algorithm as `ECDSA_…`, and this provider version compares the text.
cure: Upgrade the provider to 6.26.0 or later.
fix: {upgrade: 6.26.0}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-google-beta/commit/8f28e70b39be450a75f81fb12d7eb93fc4741858
examples:
  bad:
    - at: attestationAuthorityNote.publicKeys[0].pkixPublicKey.signatureAlgorithm
      inputs: {attestationAuthorityNote: {publicKeys: [{pkixPublicKey: {signatureAlgorithm: EC_SIGN_P256_SHA256}}]}}
  good:
    - inputs: {attestationAuthorityNote: {publicKeys: [{pkixPublicKey: {signatureAlgorithm: ECDSA_P256_SHA256}}]}}
