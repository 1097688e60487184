title: A web test with a certificate lifetime but no SSL check is updated on every run
effect: phantom-update
types: [azure:appinsights/standardWebTest:StandardWebTest]
versions: ">=5.53"
each: validationRules
when: self.sslCertRemainingLifetime > 0 && !self.?sslCheckEnabled.orValue(false)
property: sslCertRemainingLifetime
cause: The provider sends the lifetime only when `sslCheckEnabled` is true, and reads it back as 0.
cure: Set `sslCheckEnabled` to true if the certificate should be checked, and otherwise leave out the lifetime.
fix: {remove: true, safe: true}
proof: documented
sources: ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/applicationinsights/application_insights_standard_web_test_resource.go#L688-L709"]
examples:
  bad: [{at: validationRules.sslCertRemainingLifetime, inputs: {validationRules: {sslCheckEnabled: false, sslCertRemainingLifetime: 30}}}]
  good: [{inputs: {validationRules: {sslCheckEnabled: true, sslCertRemainingLifetime: 30}}}]
