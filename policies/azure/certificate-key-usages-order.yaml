title: A Key Vault certificate whose key usages are not sorted is replaced on every run
effect: phantom-replace
types: [azure:keyvault/certificate:Certificate]
versions: ">=4, <5"
each: certificatePolicy.x509CertificateProperties.keyUsages
canonical: self.sort()
cause: Key Vault returns the usages in alphabetical order, and this version compares them by position.
cure: Sort the list alphabetically.
fix: {safe: true}
proof: reported
sources: [https://github.com/hashicorp/terraform-provider-azurerm/issues/11592]
examples:
  bad:
    - at: certificatePolicy.x509CertificateProperties.keyUsages
      inputs: {certificatePolicy: {x509CertificateProperties: {keyUsages: [keyEncipherment, digitalSignature]}}}
  good: [{inputs: {certificatePolicy: {x509CertificateProperties: {keyUsages: [cRLSign, digitalSignature, keyEncipherment]}}}}]
