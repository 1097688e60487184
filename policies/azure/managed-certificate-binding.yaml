title: A custom domain with a managed certificate is replaced on every run
effect: phantom-replace
types: [azure:containerapp/customDomain:CustomDomain]
versions: ">=5.74"
when: "!has(self.containerAppEnvironmentCertificateId) && !has(self.certificateBindingType)"
property: certificateBindingType
cause: The provider stores a binding type that the program lacks, `Disabled` until a certificate is bound, and a change to it forces a replacement.
cure: Add `certificateBindingType` and `containerAppEnvironmentCertificateId` to `ignoreChanges`.
fix: {ignore: [certificateBindingType, containerAppEnvironmentCertificateId]}
proof: documented
sources:
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/container_app_custom_domain.html.markdown
  - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containerapps/container_app_custom_domain_resource.go
examples:
  bad:
    - at: certificateBindingType
      inputs: {name: www.example.com}
  good:
    - inputs: {name: www.example.com}
      ignoreChanges: [certificateBindingType, containerAppEnvironmentCertificateId]
    - inputs:
        name: www.example.com
        certificateBindingType: SniEnabled
        containerAppEnvironmentCertificateId: "${unknown}"
    - note: a domain with no certificate
      inputs: {name: www.example.com, certificateBindingType: Disabled}
